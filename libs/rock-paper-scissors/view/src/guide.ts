import {
  RIVAL_MATCH,
  VARIANTS,
  type MatchSetup,
  type RockPaperScissorsState,
  type Victory,
} from '@parlour/rock-paper-scissors/model';
import type { Guide, Measure } from '@parlour/shared/ui';
import { labelled } from '@parlour/shared/wording';
import { narrate } from './replay/narrate';
import { describeMatchSetup, describeVictory, keyOf, nameOf, VARIANT_NAMES } from './wording';

const { classic, 'lizard-spock': lizardSpock } = VARIANTS;
const added = lizardSpock.victories.filter((victory) => !classic.victories.includes(victory));

const THROWING = [
  $localize`Pick a throw. On the count of three, both hands show.`,
  $localize`If it is a tie, you throw again.`,
];

/** The rules of every variant. The startup screen adds a diagram of the chosen one. */
export const MATCH_RULES: readonly string[] = [
  ...THROWING,
  $localize`The computer picks at random, before you do.`,
];

/** The rules against a rival. */
export const RIVAL_RULES: readonly string[] = [
  $localize`Each rival has a habit, and keeps to it most of the time. Spot it, and use it!`,
  $localize`The first to ${RIVAL_MATCH.length}:wins: wins. A rival seals their throw before you pick.`,
];

/** The rules where people play each other. */
export const CONTEST_RULES: readonly string[] = [
  $localize`Take turns to pick in secret. Then all the hands show.`,
  $localize`You get a win for each hand that you beat.`,
  $localize`If everyone picks the same, you throw again.`,
];

const LEAD: Measure = {
  label: $localize`Rounds ahead`,
  kind: 'count',
  better: 'higher',
  of: ({ result, rank: [behind = 0] }) => (result === 'win' ? -behind : null),
};

/** The rules and keys, as the help gives them. */
export const rockPaperScissorsGuide: Guide<MatchSetup, RockPaperScissorsState> = {
  rules: [
    ...THROWING,
    $localize`Alone: the computer picks at random, before you do. Its throw waits in a sealed envelope, so it cannot cheat.`,
    $localize`Rivals: ${RIVAL_RULES.join(' ')}:rules:`,
    $localize`Together: ${CONTEST_RULES.join(' ')}:rules:`,
    `${labelled(VARIANT_NAMES.classic, list(classic.victories))}.`,
    $localize`Lizard-Spock adds: ${list(added)}:list:.`,
  ],
  keys: [
    ...lizardSpock.throws.map((hand) => ({
      keys: [keyOf(hand)],
      action: classic.throws.includes(hand)
        ? $localize`Pick ${nameOf(hand)}:name:`
        : $localize`Pick ${nameOf(hand)}:name:, in Lizard-Spock`,
    })),
    { keys: ['T', 'Enter'], action: $localize`Throw your pick` },
    { keys: ['E'], action: $localize`Look at the sealed envelope` },
    { keys: ['C'], action: $localize`Check the opened envelope` },
  ],
  touch: [
    $localize`Tap a hand, then tap "Throw".`,
    $localize`On your own, tap an envelope to look at it.`,
  ],
  describe: describeMatchSetup,
  narrate,
  measure: ({ rival }) => (rival ? LEAD : null),
};

function list(victories: readonly Victory[]): string {
  return victories.map(describeVictory).join(', ');
}
