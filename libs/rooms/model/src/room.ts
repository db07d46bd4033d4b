import { accept, itemAt, refuse, type Verdict } from '@parlour/shared/rules';
import { ROOM_LIMITS } from './limits';
import type { RoomRefusal } from './refusal';

/** Somebody who has joined a room. Every time here is in milliseconds since 1970. */
export interface Member {
  /** Counts from 0 in the order of joining, and is never used again. It gives the made-up name. */
  readonly number: number;
  readonly name: string;
  /** Whether the name may be rude, and the host has yet to allow it. */
  readonly isFlagged: boolean;
  readonly joinedAt: number;
  /** Of their token's secret. Null while the host is letting them back in. */
  readonly secretHash: string | null;
}

/** One game that everybody plays. Its deal is kept apart, since it is large and never changes. */
export interface Round {
  readonly game: string;
  /** Its options, in the host's own words. */
  readonly about: string;
  readonly beganAt: number | null;
  readonly endedAt: number | null;
  readonly isPaused: boolean;
}

/** A class, and what it has played. */
export interface Room {
  readonly id: string;
  readonly code: string;
  readonly openedAt: number;
  /** When the code stops working, and any round that is still going ends. */
  readonly closesAt: number;
  readonly isHomework: boolean;
  readonly isLocked: boolean;
  readonly namesAreMadeUp: boolean;
  /** How many places of the standings everybody sees. */
  readonly placesShown: number;
  /** There is always one, and the last is the present one. */
  readonly rounds: readonly Round[];
  readonly members: readonly Member[];
  /** How many have ever joined. */
  readonly joins: number;
}

/** Where a round stands. */
export type Phase = 'waiting' | 'playing' | 'paused' | 'ended';

/** A new room. Homework, which has a date `until` which it is open, begins at once. */
export function openRoom(
  { id, code }: Pick<Room, 'id' | 'code'>,
  { game, about, until }: Pick<Round, 'game' | 'about'> & { readonly until?: number },
  now: number,
): Verdict<Room, RoomRefusal> {
  const isHomework = until !== undefined;
  if (isHomework && (until <= now || until > now + ROOM_LIMITS.homeworkFor)) {
    return refuse({ kind: 'bad-date' });
  }
  return accept({
    id,
    code,
    openedAt: now,
    closesAt: until ?? now + ROOM_LIMITS.liveFor,
    isHomework,
    isLocked: false,
    namesAreMadeUp: false,
    placesShown: 3,
    rounds: [{ game, about, beganAt: isHomework ? now : null, endedAt: null, isPaused: false }],
    members: [],
    joins: 0,
  });
}

/** The index of a room's present round. */
export function presentRound({ rounds }: Room): number {
  return rounds.length - 1;
}

/** When a round ended, by the host's hand or by the room's closing, or null if it has not. */
export function endOf(room: Room, round: number, now: number): number | null {
  return itemAt(room.rounds, round).endedAt ?? (now >= room.closesAt ? room.closesAt : null);
}

/** Where one of a room's rounds stands at some time. */
export function phaseOf(room: Room, round: number, now: number): Phase {
  const { beganAt, isPaused } = itemAt(room.rounds, round);
  if (endOf(room, round, now) !== null) return 'ended';
  if (beganAt === null) return 'waiting';
  return isPaused ? 'paused' : 'playing';
}

/** The member whose token has a secret with this hash. */
export function memberWith({ members }: Room, secretHash: string): Member | undefined {
  return members.find((member) => member.secretHash === secretHash);
}
