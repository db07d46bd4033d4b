import { fastifyCompress } from '@fastify/compress';
import { fastify, type FastifyError, type FastifyInstance, type FastifyReply } from 'fastify';
import { STATUS_CODES } from 'node:http';
import { arcadeFiles } from './arcade-files';
import { Refusal } from './refusal';
import { sharedFiles } from './shared-files';

const NO_SNIFFING = { 'X-Content-Type-Options': 'nosniff' };

/** Fastify would wait for ever for the rest of a request. This is Node's own limit. */
const REQUEST_TIMEOUT_MS = 300_000;

/** The one server, ready to listen. `addRoutes` gives it whatever it serves beside the arcade. */
export async function createServer(
  folder: string,
  addRoutes: (server: FastifyInstance) => unknown = (server) => server.register(sharedFiles, {}),
): Promise<FastifyInstance> {
  const server = fastify({ requestTimeout: REQUEST_TIMEOUT_MS, frameworkErrors: refuse });
  server
    .addHook('onRequest', ({ url, is404 }, reply, done) => {
      reply.headers(NO_SNIFFING);
      if (!url.startsWith('/')) throw new Refusal(400);
      // Every GET and HEAD has a route, so this is some other method.
      if (is404) throw new Refusal(405);
      done();
    })
    .setNotFoundHandler((_, reply) => reply.send(new Refusal(404)))
    .setErrorHandler(refuse)
    .register(fastifyCompress, { encodings: ['br', 'gzip'], globalDecompression: false });
  addRoutes(server);
  await server.register(arcadeFiles, { folder }).ready();
  return server;
}

/** Says no more than the status, since an error's message may name a path on this computer. */
function refuse({ statusCode = 500 }: FastifyError, _: unknown, reply: FastifyReply): void {
  // Nor does it tell a forbidden file from a missing one.
  const status = statusCode === 403 ? 404 : statusCode;
  if (status === 405) reply.header('Allow', 'GET, HEAD');
  reply.code(status).headers(NO_SNIFFING).type('text/plain; charset=utf-8');
  reply.send(`${STATUS_CODES[status] ?? status}\n`);
}
