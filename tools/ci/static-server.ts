import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { ROOT } from '../setup/programs';

/** Where the build puts the arcade. */
export const BUILD = join(ROOT, 'dist', 'apps', 'shell', 'browser');

const SUB_PATH = '/school/games/';

/** A running server. Its address ends with a slash. */
export interface Server {
  readonly address: string;
  readonly close: () => void;
}

/**
 * Serves a folder on a loopback port, by default a free one, two levels down and with no fallback
 * page, so that anything which assumes the root of a site gets a 404. A file's `.gz` twin, if it has
 * one, is sent in its place.
 */
export async function serveUnderSubPath(folder: string, port = 0): Promise<Server> {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(`There is nothing to serve: ${folder} has no index.html.`);
  }
  const serveFile = sirv(folder, { etag: true, gzip: true });
  const server = createServer((request, response) => {
    if (request.url?.startsWith(SUB_PATH)) {
      request.url = request.url.slice(SUB_PATH.length - 1);
      serveFile(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    close: () => {
      server.close().closeAllConnections();
    },
  };
}
