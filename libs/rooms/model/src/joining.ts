import { accept, foldName, parseName, refuse, type Verdict } from '@parlour/shared/rules';
import { ROOM_LIMITS } from './limits';
import type { RoomRefusal } from './refusal';
import { memberWith, type Member, type Room } from './room';

/** What would let a name break its line, or turn the text after it round. */
const UNRULY = /[\s\p{Control}\p{Bidi_Control}]+/gu;

/** Somebody at the door. */
export interface Knock {
  readonly name: string;
  readonly secretHash: string;
  readonly isFlagged: boolean;
}

/**
 * Lets somebody in. A name that is taken is refused, unless the host is letting its owner back in.
 * The same secret a second time changes nothing, so a join whose answer was lost can be repeated.
 */
export function join(room: Room, knock: Knock, now: number): Verdict<Room, RoomRefusal> {
  const { secretHash, isFlagged } = knock;
  if (memberWith(room, secretHash)) return accept(room);
  if (now >= room.closesAt) return refuse({ kind: 'unknown-code' });
  const name = tidyName(knock.name);
  if (!name.ok) return name;

  const namesake = memberCalled(room, name.value);
  if (namesake?.secretHash === null) return accept(withMember(room, { ...namesake, secretHash }));
  if (room.isLocked) return refuse({ kind: 'locked' });
  if (namesake) return refuse({ kind: 'name-taken' });
  if (room.members.length >= ROOM_LIMITS.players) {
    return refuse({ kind: 'room-full', figures: { most: ROOM_LIMITS.players } });
  }
  const member = { number: room.joins, name: name.value, isFlagged, joinedAt: now, secretHash };
  return accept({ ...room, members: [...room.members, member], joins: room.joins + 1 });
}

/** A name on one line, or why it is none. */
export function tidyName(text: string): Verdict<string, RoomRefusal> {
  return parseName(text.replace(UNRULY, ' ').normalize());
}

/** The member whose name looks like this one. */
export function memberCalled({ members }: Room, name: string): Member | undefined {
  const seen = (text: string): string => foldName(text.replace(/\p{DI}/gu, ''));
  const wanted = seen(name);
  return members.find((member) => seen(member.name) === wanted);
}

/** A room with one of its members changed. */
export function withMember(room: Room, changed: Member): Room {
  const members = room.members.map((each) => (each.number === changed.number ? changed : each));
  return { ...room, members };
}
