import { join } from './joining';
import type { Reply } from './messages';
import { openRoom, type Room } from './room';

/** When the fixture's room opens. */
export const NOON = 1_000_000;

/** The value of a reply that must have been accepted. */
export function valueOf<Value>(reply: Reply<Value>): Value {
  if (!reply.ok) throw new Error(reply.reason.kind);
  return reply.value;
}

/** A room that these have joined, each with their name for a secret. One that ends in "!" is flagged. */
export function roomWith(names: readonly string[], until?: number): Room {
  const room = openRoom(
    { id: 'id', code: 'BCDFHJ' },
    { game: 'adding', about: 'Easy', until },
    NOON,
  );
  return names.reduce(
    (earlier, name) =>
      valueOf(join(earlier, { name, secretHash: name, isFlagged: name.endsWith('!') }, NOON)),
    valueOf(room),
  );
}
