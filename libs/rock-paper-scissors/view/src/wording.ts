import {
  tallyOf,
  type Habit,
  VARIANTS,
  type Match,
  type MatchSetup,
  type Throw,
  type VariantId,
  type Victory,
} from '@parlour/rock-paper-scissors/model';
import { countRounds } from '@parlour/rock-paper-scissors/wording';
import { opponentOf, theOpponentOf } from './rivals/cast';

/** What the screens call each variant. */
export const VARIANT_NAMES: Readonly<Record<VariantId, string>> = {
  classic: $localize`Classic`,
  'lizard-spock': $localize`Lizard-Spock`,
};

/** How a round went for the player, as it reads after "after a". */
export const RESULT_NAMES: Readonly<Record<Habit['after'], string>> = {
  win: $localize`win`,
  loss: $localize`loss`,
  tie: $localize`tie`,
};

const THROW_NAMES: Readonly<Record<Throw, string>> = {
  rock: $localize`Rock`,
  paper: $localize`Paper`,
  scissors: $localize`Scissors`,
  lizard: $localize`Lizard`,
  spock: $localize`Spock`,
};

/** What each throw does to those that it beats. */
const VICTORIES: Readonly<Record<Throw, Partial<Record<Throw, string>>>> = {
  rock: { scissors: $localize`rock crushes scissors`, lizard: $localize`rock crushes lizard` },
  paper: { rock: $localize`paper covers rock`, spock: $localize`paper disproves Spock` },
  scissors: { paper: $localize`scissors cut paper`, lizard: $localize`scissors snip lizard` },
  lizard: { spock: $localize`lizard poisons Spock`, paper: $localize`lizard eats paper` },
  spock: { scissors: $localize`Spock smashes scissors`, rock: $localize`Spock vaporises rock` },
};

/** A throw as a label: "Rock", "Spock". */
export function nameOf(hand: Throw): string {
  return THROW_NAMES[hand];
}

/** The key that picks a throw, which is the same in every variant. */
export function keyOf(hand: Throw): string {
  return String(VARIANTS['lizard-spock'].throws.indexOf(hand) + 1);
}

/** A rule as it stands inside a sentence: "paper covers rock", "lizard poisons Spock". */
export function describeVictory([winner, , loser]: Victory): string {
  return VICTORIES[winner][loser] ?? '';
}

/** How long a match is: "3 rounds", "First to 3". */
export function describeFormat({ format, length }: MatchSetup): string {
  return { rounds: countRounds(length), 'first-to': $localize`First to ${length}:length:` }[format];
}

/** The options in a few words: "Classic, 3 rounds". */
export function describeMatchSetup(setup: MatchSetup): string {
  if (setup.rival) return $localize`Rival: ${opponentOf(setup)}:name:`;
  const options = `${VARIANT_NAMES[setup.variant]}, ${describeFormat(setup).toLowerCase()}`;
  return setup.players
    ? $localize`${options}:options:, ${setup.players}:players: players`
    : options;
}

/** Names the overall winner of a match that is over. */
export function describeWinner(match: Match, playerName: string): string {
  const { player, computer } = tallyOf(match);
  if (player === computer) return $localize`The match is a tie`;
  return $localize`${player > computer ? playerName : theOpponentOf(match.setup)}:name: wins the match`;
}
