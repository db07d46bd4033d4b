import type { Message, NameRefusal } from '@parlour/shared/rules';

/** Why the server turns a message down. Only `unavailable` and `too-fast` are worth another try. */
export type RoomRefusal =
  | NameRefusal
  | Message<'malformed' | 'too-big' | 'too-fast' | 'unavailable' | 'not-allowed'>
  | Message<'unknown-code' | 'locked' | 'name-taken'>
  | Message<'room-full' | 'many-rounds' | 'many-rooms', { most: number }>
  | Message<'no-deal' | 'bad-date' | 'wrong-phase' | 'round-on' | 'no-such-player'>
  | Message<'bad-move' | 'bad-time' | 'other-moves'>
  | Message<'gap', { count: number }>;

/** Whether the same message may be accepted a little later. */
export function isPassing({ kind }: Message): boolean {
  return kind === 'unavailable' || kind === 'too-fast';
}
