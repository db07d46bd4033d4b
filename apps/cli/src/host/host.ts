import { once } from 'node:events';
import type { Environment } from '../environment';
import { Failure } from '../failure';
import { addressOf, coversLoopback, isLoopback } from '../server/address';
import { listen } from '../server/listen';
import type { ServerOptions } from '../server/options';
import { hasRoomsAt, isParlourAt } from '../server/running';
import { requireArcade, whereScoresAre } from '../server/serve';
import { createServer } from '../server/server';
import { printError, printLine } from '../terminal';
import { addressesOf } from './addresses';
import { openDatabase, type Whereabouts } from './database/database';
import { roomRoutes } from './routes';
import { servicesOn } from './services';
import { serveSockets } from './sockets';

/** Serves the arcade with rooms until the user interrupts, and then commits what is waiting. */
export async function host(
  options: ServerOptions & Whereabouts,
  environment: Environment,
): Promise<void> {
  const { arcadeFolder, stdout, stderr, openBrowser, interruption } = environment;
  const [usual = 0] = options.ports;
  requireArcade(arcadeFolder);
  // Some systems would let this server have the port beside one that has it on the loopback address.
  const local = addressOf(options.host, usual);
  if (usual !== 0 && coversLoopback(options.host) && (await isParlourAt(local)))
    throw await isInTheWay(local);

  const database = await openDatabase(options);
  const services = servicesOn(database, (line) => void printError(stderr, line));
  let addresses = (): string[] => [];
  const { server } = await createServer(arcadeFolder, (fastify) =>
    fastify.register(roomRoutes, { services, addresses: () => addresses() }),
  );
  const stopSockets = serveSockets(server, services, options.url);
  try {
    const key = (await services.teachers.all()).find(({ printed_key }) => printed_key)?.printed_key;
    const { port, wasRunning } = await listen(server, options.host, options.ports);
    if (wasRunning) throw await isInTheWay(addressOf(options.host, port));
    addresses = () => addressesOf(options.host, port);

    const interrupted = interruption();
    const hostAddress = `${addressOf(options.host, port)}#/host${key ? `?key=${key}` : ''}`;
    await printLine(stdout, greeting(addresses(), hostAddress));
    if (usual !== 0 && usual !== port) await printLine(stderr, whereScoresAre(options.host, usual));
    if (options.open) openBrowser(hostAddress);
    await interrupted;
  } finally {
    const closed = server.listening && once(server.close(), 'close');
    database.giveUpWaiting();
    await stopSockets();
    await services.commits.settled();
    server.closeAllConnections();
    await closed;
    await database.close();
  }
}

function greeting([best = '', ...others]: readonly string[], hostAddress: string): string {
  return [
    `Players join at ${best}#/join`,
    ...others.map((address) => `  or at ${address}#/join`),
    ...(isLoopback(new URL(best).hostname) ? ['  Only this computer can reach that address.'] : []),
    `Host at ${hostAddress}`,
    'Keep that address to yourself. Press Ctrl-C to stop.',
  ].join('\n');
}

async function isInTheWay(address: string): Promise<Failure> {
  return new Failure(
    (await hasRoomsAt(address))
      ? `"parlour host" is running at ${address} already. Host at ${address}#/host`
      : `Parlour is running at ${address} without rooms. Stop that first, with Ctrl-C, and then run "parlour host" again.`,
  );
}
