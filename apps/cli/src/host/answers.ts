import {
  memberWith,
  sittingOf,
  type Answers,
  type Messages,
  type Reply,
} from '@parlour/rooms/model';
import { accept, refuse } from '@parlour/shared/rules';
import type { Socket } from 'socket.io';
import type { Audience } from './audience';
import { Door } from './door';
import { readRecord } from './logs';
import { hashOf } from './secrets';
import type { Services } from './services';

/** Answers each kind of message, once its schema has passed it. */
export type Answerers = {
  readonly [Name in keyof Messages]: (
    message: Messages[Name],
    socket: Socket,
  ) => Promise<Reply<Answers[Name]>>;
};

/** A wrong token or key learns nothing, not even whether the room exists. */
const NOT_ALLOWED = refuse({ kind: 'not-allowed' } as const);

/** Every message carries its own token or key, so a socket that has just connected needs no other. */
export function answerersFor(
  { database, rooms, teachers, commits }: Services,
  audience: Audience,
): Answerers {
  const door = new Door(database, rooms);
  return {
    join: (message, { handshake }) => door.knock(message, handshake.address),
    moves: (message) => commits.submit(message),

    async enter({ room, secret }, socket) {
      const [stored, secretHash] = [await rooms.find(room), hashOf(secret)];
      if (!stored || !memberWith(stored.room, secretHash)) return NOT_ALLOWED;
      audience.add(socket, room, { secretHash });
      return accept({ now: Date.now() });
    },

    async watch({ room, key }, socket) {
      const stored = await rooms.find(room);
      if (!stored || stored.teacher !== (await teachers.withKey(key))) return NOT_ALLOWED;
      audience.add(socket, room, { key });
      return accept({ now: Date.now() });
    },

    async game({ room, secret, round }) {
      const stored = await rooms.find(room);
      const member = stored && memberWith(stored.room, hashOf(secret));
      if (!member) return NOT_ALLOWED;
      if (!sittingOf(stored.room, round, member, Date.now()))
        return refuse({ kind: 'wrong-phase' });
      const seat = { room, round, player: member.number };
      return accept((await database.run((db) => readRecord(db, seat))).record);
    },
  };
}
