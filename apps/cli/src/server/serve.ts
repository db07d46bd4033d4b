import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../environment';
import { Failure } from '../failure';
import { printLine } from '../terminal';
import { addressOf, isLoopback } from './address';
import { listen } from './listen';
import type { ServerOptions } from './options';
import { handOver } from './running';
import { sharedFiles, type SharedFile } from './shared-files';

/** What to serve beside the arcade, and which of its pages to open. */
export interface Visit extends ServerOptions {
  /** What follows the server's address, such as `#/mahjong`. */
  readonly page?: string;
  readonly file?: SharedFile;
}

/** Serves the arcade until the user interrupts, or else opens the Parlour that is running. */
export async function serve(visit: Visit, environment: Environment): Promise<void> {
  const { host, ports, open, page = '', file } = visit;
  const { arcadeFolder, stdout, stderr, openBrowser, interruption } = environment;
  requireArcade(arcadeFolder);

  // The commands that serve nothing do not wait for Fastify to load.
  const { createServer } = await import('./server');
  const { server } = await createServer(arcadeFolder, (fastify) =>
    fastify.register(sharedFiles, { first: file }),
  );
  const { port, wasRunning } = await listen(server, host, ports);
  const address = addressOf(host, port);
  if (wasRunning) await joinRunning(address, visit);

  // Listening starts first, so that whoever sees the address may interrupt at once.
  const interrupted = wasRunning ? null : interruption();
  const advice = wasRunning ? 'It was already running.' : 'Press Ctrl-C to stop.';
  await printLine(stdout, `Parlour is at ${address}${page}\n${advice}`);
  const [usual = 0] = ports;
  if (usual !== 0 && usual !== port) await printLine(stderr, whereScoresAre(host, usual));
  if (open) openBrowser(address + page);
  if (wasRunning) return;

  await interrupted;
  server.close();
  server.closeAllConnections();
  await once(server, 'close');
}

/** Fails unless a folder holds the built arcade. */
export function requireArcade(folder: string): void {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Failure(`The arcade is missing from ${folder}. Build it with "npm run build".`);
  }
}

/** Readies the running Parlour for a visit, and fails if it cannot do what was asked. */
async function joinRunning(address: string, { host, ports, file }: Visit): Promise<void> {
  const running = `Parlour is running at ${address}`;
  if (ports.length === 1) throw new Failure(`Port ${ports.join()} is already in use: ${running}`);
  if (!isLoopback(host)) throw new Failure(`${running} already. Stop it to serve on ${host}.`);
  if (file && !(await handOver(address, file))) {
    throw new Failure(
      `${running} but did not take ${file.name}. Stop it and try again, or use "Open layout" there.`,
    );
  }
}

/** Says why a server that could not have its usual port shows no earlier scores. */
export function whereScoresAre(host: string, usual: number): string {
  return [
    `Port ${usual} is taken by another program, or reserved.`,
    `Scores and saved games belong to an address: any from ${addressOf(host, usual)} are still`,
    'in your browser, but do not show at this one. To see them, free that port and run parlour again.',
  ].join('\n');
}
