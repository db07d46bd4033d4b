import { accept, itemAt, refuse, type Message, type Verdict } from '@parlour/shared/rules';
import { FORMATS } from '../startup/match-format';
import type { MatchSetup } from '../startup/setup';
import { beats, VARIANTS, type Throw } from '../startup/variant';
import { MOST_SHOWDOWNS } from './match';

/** One showing of everybody's hands, in the order of their turns. */
export interface Showing {
  readonly hands: readonly Throw[];
  /** How many of the other hands each one beats. If none beats any, it is a tie and no round. */
  readonly wins: readonly number[];
}

/** A match between people, who pick in turn. The hands show once the last has picked. */
export interface Contest {
  readonly setup: MatchSetup & { readonly players: number };
  readonly showings: readonly Showing[];
  /** The picks so far for the next showing, which no screen may show. Its length is whose turn it is. */
  readonly hidden: readonly Throw[];
}

/** Takes the pick of whoever's turn it is. */
export function pickInTurn(
  contest: Contest,
  pick: Throw,
): Verdict<Contest, Message<'no-such-throw'>> {
  const variant = VARIANTS[contest.setup.variant];
  if (!variant.throws.includes(pick)) return refuse({ kind: 'no-such-throw' });
  const hands = [...contest.hidden, pick];
  if (!isLastPick(contest)) return accept({ ...contest, hidden: hands });
  const wins = hands.map((hand) => hands.filter((other) => beats(variant, hand, other)).length);
  return accept({ ...contest, showings: [...contest.showings, { hands, wins }], hidden: [] });
}

/** Whether the next pick shows the hands. */
export function isLastPick({ setup, hidden }: Contest): boolean {
  return hidden.length === setup.players - 1;
}

/** How many hands each player has beaten. */
export function winsIn({ setup, showings }: Contest): number[] {
  return Array.from({ length: setup.players }, (_, seat) =>
    showings.reduce((sum, { wins }) => sum + itemAt(wins, seat), 0),
  );
}

/** The fewest rounds that a contest between two still needs. With more, a race can end sooner. */
export function roundsLeftIn(contest: Contest): number {
  const { setup, showings } = contest;
  if (showings.length >= MOST_SHOWDOWNS) return 0;
  const played = showings.filter(({ wins }) => wins.some(Boolean)).length;
  return FORMATS[setup.format].roundsToPlay(setup.length, played, Math.max(...winsIn(contest)));
}
