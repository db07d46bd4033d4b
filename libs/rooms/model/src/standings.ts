import { compareOutcomes, type Outcome } from '@parlour/shared/rules';
import type { Member, Phase, Room } from './room';

/** A name as it was typed, or the number from which one is made up. */
export type ShownName = string | number;

/** What is stored of one member's game in one round, beside its moves. */
export interface Sheet {
  readonly player: number;
  readonly outcome: Outcome | null;
  /** What it had come to at its last move, if its rules can say. */
  readonly soFar: Outcome | null;
  /** Of its moves. */
  readonly count: number;
  readonly isClosed: boolean;
}

/** `stopped` is a game that the round's end cut short. One that is `incomplete` may have moves to come. */
export type Status = 'not-started' | 'playing' | 'finished' | 'stopped' | 'incomplete';

/** One line of the standings. Equal results share a place, which counts from 1. */
export interface Placing {
  readonly place: number;
  readonly name: ShownName;
  readonly outcome: Outcome;
}

/** Where a member's game stands, given where its round does. */
export function statusOf({ isHomework }: Room, sheet: Sheet | undefined, phase: Phase): Status {
  if (sheet?.outcome) return 'finished';
  if (phase !== 'ended') return sheet ? 'playing' : 'not-started';
  // Whoever has not opened their homework is not likely to be there as it closes.
  if (sheet ? sheet.isClosed && sheet.count === 0 : isHomework) return 'not-started';
  return sheet?.isClosed ? 'stopped' : 'incomplete';
}

/**
 * The place of each member who has finished or, once the round is over, has made a move. The best
 * are first, and of equals those who took the fewest moves, such as wrong answers.
 */
export function placingsOf(
  room: Room,
  sheets: readonly Sheet[],
  phase: Phase,
): Map<number, Placing> {
  const byPlayer = new Map(sheets.map((sheet) => [sheet.player, sheet]));
  const finished = room.members
    .flatMap((member) => {
      const { outcome: own, soFar, count = 0 } = byPlayer.get(member.number) ?? {};
      const outcome = own ?? (phase === 'ended' && count > 0 ? soFar : null);
      return outcome ? [{ member, outcome, count }] : [];
    })
    .sort((one, other) => compareOutcomes(one.outcome, other.outcome) || one.count - other.count);
  let last: Placing | undefined;
  return new Map(
    finished.map(({ member, outcome }, index) => {
      const place = last && compareOutcomes(last.outcome, outcome) === 0 ? last.place : index + 1;
      last = { place, name: shownName(room, member), outcome };
      return [member.number, last];
    }),
  );
}

/** What the class sees of a member's name. */
export function shownName(
  { namesAreMadeUp }: Room,
  { number, name, isFlagged }: Member,
): ShownName {
  return namesAreMadeUp || isFlagged ? number : name;
}
