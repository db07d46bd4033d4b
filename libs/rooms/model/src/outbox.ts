// A browser's side of a game in a room: what it has played, and how much of that the server has.
import type { GameRecord } from '@parlour/shared/rules';
import * as v from 'valibot';
import { ROOM_LIMITS } from './limits';
import type { Answers, Messages } from './messages';

/** Checks an outbox that comes back from storage. Its `madeAt` times are by the server's clock. */
export const outboxSchema = v.object({
  round: v.number(),
  /** The index of the first of `moves` in the game's log. */
  from: v.number(),
  moves: v.array(v.object({ at: v.number(), move: v.unknown(), madeAt: v.number() })),
  elapsed: v.number(),
  elapsedAt: v.number(),
  /** How many moves, and how much play time, the server is known to have. */
  stored: v.object({ count: v.number(), elapsed: v.number() }),
});

/** One round's moves on their way to the server. */
export type Outbox = v.InferOutput<typeof outboxSchema>;

/** A message of moves, without its token. */
export type Parcel = Omit<Messages['moves'], 'room' | 'secret'>;

/** An outbox with nothing in it. */
export function emptyOutbox(round: number): Outbox {
  return { round, from: 0, moves: [], elapsed: 0, elapsedAt: 0, stored: { count: 0, elapsed: 0 } };
}

/** The server's log, and after it whatever an earlier outbox has that the server has not. */
export function outboxAfter({ moves, elapsed }: GameRecord, earlier: Outbox): Outbox {
  const follows = earlier.from <= moves.length && endOf(earlier) >= moves.length;
  const own = follows ? earlier : emptyOutbox(earlier.round);
  return {
    ...own,
    from: 0,
    moves: [
      ...moves.map((move) => ({ ...move, madeAt: 0 })),
      ...own.moves.slice(moves.length - own.from),
    ],
    elapsed: Math.max(elapsed, own.elapsed),
    stored: { count: moves.length, elapsed },
  };
}

/** An outbox that has caught up with its game, as of a time of day. */
export function withPlayed(outbox: Outbox, { moves, elapsed }: GameRecord, madeAt: number): Outbox {
  const fresh = moves.slice(endOf(outbox)).map((move) => ({ ...move, madeAt }));
  if (fresh.length === 0 && elapsed <= outbox.elapsed) return outbox;
  return { ...outbox, moves: [...outbox.moves, ...fresh], elapsed, elapsedAt: madeAt };
}

/** What to send next, or null if the server has it all. Once the round `isOver`, it is told so. */
export function nextParcel(outbox: Outbox, isOver: boolean): Parcel | null {
  const { round, stored, elapsed, elapsedAt } = outbox;
  const waiting = outbox.moves.slice(stored.count - outbox.from);
  if (waiting.length === 0 && elapsed <= stored.elapsed && !isOver) return null;

  // A character takes up to three bytes, and the rest of the message a few hundred.
  let room = ROOM_LIMITS.messageBytes / 3 - 200;
  const moves = waiting
    .slice(0, ROOM_LIMITS.movesOfMessage)
    .filter((move, index) => (room -= JSON.stringify(move).length + 1) >= 0 || index === 0);
  const isWhole = moves.length === waiting.length;
  const time = isWhole ? { elapsed, elapsedAt } : { elapsed: 0, elapsedAt: 0 };
  return { round, from: stored.count, moves, ...time, isLast: isOver && isWhole };
}

/** An outbox after the server has said how much it has. Null if that cannot be made good from here. */
export function afterReceipt(
  outbox: Outbox,
  { count }: Pick<Answers['moves'], 'count'>,
  elapsed: number,
): Outbox | null {
  if (count < outbox.from || count > endOf(outbox)) return null;
  return { ...outbox, stored: { count, elapsed } };
}

/** An outbox without the moves that the server has, which is all that need outlast a reload. */
export function unsent(outbox: Outbox): Outbox {
  const { count } = outbox.stored;
  return { ...outbox, from: count, moves: outbox.moves.slice(count - outbox.from) };
}

function endOf({ from, moves }: Outbox): number {
  return from + moves.length;
}
