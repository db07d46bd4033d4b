import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import type { Environment } from '../environment';
import { Failure } from '../failure';
import { printLine } from '../terminal';
import { addressOf, listen } from './listen';
import type { ServerOptions } from './options';
import { createResponder, type SharedFile } from './respond';

/** What to serve beside the arcade, and which of its pages to open. */
export interface Visit extends ServerOptions {
  /** What follows the server's address, such as `#/mahjong`. */
  readonly page?: string;
  readonly file?: SharedFile;
}

/** Serves the arcade until the user interrupts. */
export async function serve(visit: Visit, environment: Environment): Promise<void> {
  const { host, ports, open, page = '', file } = visit;
  const { arcadeFolder, stdout, openBrowser, interruption } = environment;
  if (!existsSync(join(arcadeFolder, 'index.html'))) {
    throw new Failure(`The arcade is missing from ${arcadeFolder}. Build it with "npm run build".`);
  }

  const server = createServer(createResponder(arcadeFolder, file));
  const address = addressOf(host, await listen(server, host, ports)) + page;
  // Listening starts first, so that whoever sees the address may interrupt at once.
  const interrupted = interruption();
  await printLine(stdout, `Parlour is at ${address}\nPress Ctrl-C to stop.`);
  if (open) openBrowser(address);

  await interrupted;
  server.close();
  server.closeAllConnections();
  await once(server, 'close');
}
