import { compareOutcomes, type Outcome } from '@parlour/shared/rules';
import type { Member, Phase, Room } from './room';

/** A name as it was typed, or the number from which one is made up. */
export type ShownName = string | number;

/** What is stored of one member's game in one round, beside its moves. */
export interface Sheet {
  readonly player: number;
  readonly outcome: Outcome | null;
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
export function statusOf(sheet: Sheet | undefined, phase: Phase): Status {
  if (sheet?.outcome) return 'finished';
  if (phase === 'ended') return sheet?.isClosed ? 'stopped' : 'incomplete';
  return sheet ? 'playing' : 'not-started';
}

/** The place of each member who has finished, the best first. */
export function placingsOf(room: Room, sheets: readonly Sheet[]): Map<number, Placing> {
  const outcomes = new Map(sheets.map(({ player, outcome }) => [player, outcome]));
  const finished = room.members
    .flatMap((member) => {
      const outcome = outcomes.get(member.number);
      return outcome ? [{ member, outcome }] : [];
    })
    .sort((one, other) => compareOutcomes(one.outcome, other.outcome));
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
