// What a server makes of a player's moves. It plays them through the game's own rules.
import {
  accept,
  advance,
  drawAt,
  itemAt,
  makeMove,
  refuse,
  type GameRecord,
  type GameRules,
  type Progress,
  type Verdict,
} from '@parlour/shared/rules';
import * as v from 'valibot';
import { ROOM_LIMITS } from './limits';
import type { Messages } from './messages';
import type { RoomRefusal } from './refusal';
import { endOf, type Member, type Room } from './room';

/** How far a browser's stopwatch, or another server's clock, may be ahead, in milliseconds. */
const SLACK = 5000;

/** One player's game in one round, as far as the server has it. */
export interface Tally {
  /** Its record has no moves, since each new one would copy them. */
  readonly progress: Progress<unknown, unknown, unknown>;
  readonly count: number;
  /** Whether the round has ended, and every move that was made in time has come. */
  readonly isClosed: boolean;
}

/** The times between which a player can have played, in milliseconds since 1970. */
export interface Sitting {
  readonly startedAt: number;
  readonly endedAt: number | null;
  readonly now: number;
}

/** When a member could play in a round, or null if it has not begun or was over before they came. */
export function sittingOf(room: Room, round: number, member: Member, now: number): Sitting | null {
  if (round >= room.rounds.length) return null;
  const [{ beganAt }, endedAt] = [itemAt(room.rounds, round), endOf(room, round, now)];
  if (beganAt === null || member.joinedAt > (endedAt ?? Infinity)) return null;
  return { startedAt: Math.max(beganAt, member.joinedAt), endedAt, now };
}

/** A member's seed. In a game of luck it is their own, or everybody's result would be the same. */
export function seedOf(
  rules: GameRules,
  { setup, seed }: Pick<GameRecord, 'setup' | 'seed'>,
  member: number,
): number {
  return rules.isLuck?.(setup) ? drawAt(seed, member, 2 ** 32) : seed;
}

/** A tally that has reached the end of a log. */
export function tallyOf(progress: Tally['progress'], count: number, isClosed: boolean): Tally {
  return { progress: { ...progress, record: { ...progress.record, moves: [] } }, count, isClosed };
}

/**
 * Plays those of some moves that are new, all of them or none. Any that were made after the round's
 * end are passed over. It gives the moves that are to be stored.
 */
export function referee(
  rules: GameRules,
  tally: Tally,
  sent: Omit<Messages['moves'], 'room' | 'secret' | 'round'>,
  { startedAt, endedAt, now }: Sitting,
): Verdict<{ tally: Tally; moves: GameRecord['moves'] }, RoomRefusal> {
  if (tally.isClosed) return accept({ tally, moves: [] });
  if (sent.from > tally.count) return refuse({ kind: 'gap', figures: { count: tally.count } });
  const end = endedAt ?? Infinity;
  const longest = Math.min(now, end) - startedAt + SLACK;

  let { progress } = tally;
  const moves: GameRecord['moves'][number][] = [];
  for (const { at, move, madeAt } of sent.moves.slice(tally.count - sent.from)) {
    if (madeAt > end)
      return accept({ tally: tallyOf(progress, tally.count + moves.length, true), moves });
    if (at < progress.record.elapsed || at > longest) return refuse({ kind: 'bad-time' });
    const parsed = v.safeParse(rules.moveSchema, move);
    const played = parsed.success && makeMove(rules, progress, { at, move: parsed.output });
    if (!played || !played.ok || tally.count + moves.length >= ROOM_LIMITS.movesOfGame) {
      return refuse({ kind: 'bad-move' });
    }
    progress = played.value;
    moves.push({ at, move: parsed.output });
  }

  if (sent.elapsedAt <= end) {
    if (sent.elapsed > longest) return refuse({ kind: 'bad-time' });
    progress = advance(rules, progress, sent.elapsed);
  }
  const isClosed = endedAt !== null && sent.isLast;
  return accept({ tally: tallyOf(progress, tally.count + moves.length, isClosed), moves });
}
