import { MESSAGE_SCHEMAS, ROOM_LIMITS, type Messages, type Reply } from '@parlour/rooms/model';
import { refuse } from '@parlour/shared/rules';
import type { Server as HttpServer } from 'node:http';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Server, type Socket } from 'socket.io';
import * as v from 'valibot';
import { answerersFor, type Answerers } from './answers';
import { Audience } from './audience';
import { isSameOrigin } from './same-origin';
import type { Services } from './services';
import { shareRooms } from './share-rooms';

const MOST_SOCKETS = 5000;
/** How many of a socket's messages may await their answers. */
const MOST_WAITING = 8;
/** A socket that sends so many times its limit is closed. */
const FLOOD = 5;
/** How long a socket may stay that is in no room, in milliseconds. */
const LOITERING = 60_000;

/** Serves players and hosts over Socket.IO, until the result is called. */
export function serveSockets(
  http: HttpServer,
  services: Services,
  url?: string,
): () => Promise<void> {
  const { database, rooms, teachers, onError } = services;
  const io: Server = new Server(http, {
    serveClient: false,
    maxHttpBufferSize: ROOM_LIMITS.messageBytes,
    // A lost connection is noticed within 20 seconds.
    pingInterval: 10_000,
    pingTimeout: 10_000,
    allowRequest: ({ headers }, decide) => {
      decide(null, isSameOrigin(headers) && io.engine.clientsCount < MOST_SOCKETS);
    },
  });
  const leaveOthers = url === undefined ? null : shareRooms(io, url, onError);

  const audience = new Audience(io, database, rooms, teachers, onError);
  const answerers = answerersFor(services, audience);
  const pace = new RateLimiterMemory({ points: ROOM_LIMITS.messagesASecond, duration: 1 });

  io.on('connection', (socket) => {
    let waiting = 0;
    async function answer(name: unknown, body: unknown): Promise<Reply<unknown>> {
      const { consumedPoints } = await pace.penalty(socket.id);
      if (consumedPoints > FLOOD * ROOM_LIMITS.messagesASecond) socket.conn.close();
      if (consumedPoints > ROOM_LIMITS.messagesASecond || waiting >= MOST_WAITING)
        return refuse({ kind: 'too-fast' });
      if (typeof name !== 'string' || !Object.hasOwn(MESSAGE_SCHEMAS, name))
        return refuse({ kind: 'malformed' });
      waiting++;
      try {
        return await dispatch(answerers, name as keyof Messages, body, socket);
      } catch (error) {
        onError(error);
        return refuse({ kind: 'unavailable' });
      } finally {
        waiting--;
      }
    }

    socket.onAny((name: unknown, ...rest: unknown[]) => {
      const acknowledge = rest.at(-1);
      void answer(name, rest[0]).then((reply) => {
        if (typeof acknowledge === 'function') (acknowledge as (reply: unknown) => void)(reply);
      });
    });
    const timer = setInterval(() => {
      if (waiting === 0 && !audience.has(socket)) socket.conn.close();
    }, LOITERING);
    socket.on('error', () => undefined);
    socket.on('disconnect', () => {
      clearInterval(timer);
      audience.remove(socket);
    });
  });

  return async () => {
    audience.close();
    // Closing the connections, and not the sockets, leaves the browsers trying to come back.
    io.engine.close();
    await leaveOthers?.();
  };
}

// Only a type parameter lets the compiler pair a message with its answerer.
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters
function dispatch<Name extends keyof Messages>(
  answerers: Answerers,
  name: Name,
  body: unknown,
  socket: Socket,
): Promise<Reply<unknown>> {
  const parsed = v.safeParse(MESSAGE_SCHEMAS[name], body, { abortEarly: true });
  return parsed.success
    ? answerers[name](parsed.output as Messages[Name], socket)
    : Promise.resolve(refuse({ kind: 'malformed' }));
}
