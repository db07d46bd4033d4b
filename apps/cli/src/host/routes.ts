import {
  commandSchema,
  planSchema,
  ROOM_LIMITS,
  secretSchema,
  type Reply,
  type RoomRefusal,
} from '@parlour/rooms/model';
import { accept, refuse } from '@parlour/shared/rules';
import type { FastifyError, FastifyPluginCallback, FastifyReply, FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import * as v from 'valibot';
import { Desk } from './desk';
import { isSameOrigin } from './same-origin';
import type { Services } from './services';

const STATUSES: Partial<Record<RoomRefusal['kind'], number>> = {
  malformed: 400,
  'not-allowed': 403,
  'too-big': 413,
  'too-fast': 429,
  unavailable: 503,
};

const roundSchema = v.optional(v.pipe(v.string(), v.regex(/^\d{1,3}$/), v.transform(Number)));

/** What the routes need: the services, and the addresses at which other devices find this server. */
interface Options {
  readonly services: Services;
  readonly addresses: () => string[];
}

/** The plug-in for `/health`, and for `/api`, where every route needs a teacher's key. */
export const roomRoutes: FastifyPluginCallback<Options> = (server, options, done) => {
  server.addHook('onRequest', (_request, reply, next) => {
    reply.header('Cache-Control', 'no-store');
    next();
  });
  // A static copy has this file too, and there it says "false".
  server.get('/rooms.json', (_request, reply) => reply.type('application/json').send('true'));
  server.get('/health', async (_request, reply) => {
    const asking = options.services.database.run((db) => sql`select 1`.execute(db), 0);
    const isUp = await asking.then(Boolean, () => false);
    return reply.code(isUp ? 200 : 503).send({ status: isUp ? 'ok' : 'no database' });
  });
  void server.register(hostRoutes, { ...options, prefix: '/api' });
  done();
};

const hostRoutes: FastifyPluginCallback<Options> = (server, { services, addresses }, done) => {
  const pace = new RateLimiterMemory({ points: ROOM_LIMITS.messagesASecond, duration: 1 });
  const desks = new WeakMap<FastifyRequest, Desk>();

  // This comes before the body is read, so a stranger cannot make the server take in a large one.
  server.addHook('onRequest', async (request, reply) => {
    const key = request.headers.authorization?.replace(/^Bearer /, '');
    const isAsked = isSameOrigin(request.headers) && v.is(secretSchema, key);
    const teacher = isAsked ? await services.teachers.withKey(key) : undefined;
    if (teacher === undefined) return send(reply, refuse({ kind: 'not-allowed' }));
    const { consumedPoints } = await pace.penalty(teacher);
    if (consumedPoints > ROOM_LIMITS.messagesASecond)
      return send(reply, refuse({ kind: 'too-fast' }));
    desks.set(request, new Desk(services, teacher));
    return undefined;
  });
  server.setErrorHandler((error: FastifyError, _request, reply) => {
    const isMalformed = error instanceof v.ValiError || (error.statusCode ?? 500) < 500;
    if (!isMalformed) services.onError(error);
    const kind = error.statusCode === 413 ? 'too-big' : isMalformed ? 'malformed' : 'unavailable';
    return send(reply, refuse({ kind }));
  });

  function route(
    method: 'GET' | 'POST' | 'DELETE',
    url: string,
    act: (desk: Desk, request: FastifyRequest) => Promise<Reply<unknown>>,
    bodyLimit = 2000,
  ): void {
    server.route({
      method,
      url,
      bodyLimit,
      async handler(request, reply) {
        const desk = desks.get(request);
        return send(reply, desk ? await act(desk, request) : refuse({ kind: 'not-allowed' }));
      },
    });
  }
  const idIn = ({ params }: FastifyRequest): string =>
    v.parse(v.object({ id: secretSchema }), params).id;
  const roundIn = ({ query }: FastifyRequest): number | undefined =>
    v.parse(v.object({ round: roundSchema }), query).round;
  const { planBytes } = ROOM_LIMITS;

  route('GET', '/addresses', () => Promise.resolve(accept(addresses())));
  route('GET', '/rooms', async (desk) => accept(await desk.list()));
  route('POST', '/rooms', (desk, { body }) => desk.open(v.parse(planSchema, body)), planBytes);
  route(
    'POST',
    '/rooms/:id/rounds',
    (desk, it) => desk.plan(idIn(it), v.parse(planSchema, it.body)),
    planBytes,
  );
  route('POST', '/rooms/:id/commands', (desk, it) =>
    desk.command(idIn(it), v.parse(commandSchema, it.body)),
  );
  route('GET', '/rooms/:id/report', (desk, it) => desk.report(idIn(it), roundIn(it)));
  route('DELETE', '/rooms/:id', (desk, it) => desk.delete(idIn(it)));
  done();
};

function send(reply: FastifyReply, answer: Reply<unknown>): FastifyReply {
  return reply.code(answer.ok ? 200 : (STATUSES[answer.reason.kind] ?? 409)).send(answer);
}
