import type { Command } from 'commander';
import type { Environment } from '../environment';
import { addServerOptions, serverOptionsOf } from '../server/options';
import { addDatabaseFlags, whereaboutsOf } from './database-flags';

const EVERY_NETWORK = '0.0.0.0';

/** `parlour host`: serves the arcade with rooms, to the local network. */
export function addHost(program: Command, environment: Environment): void {
  const command = program
    .command('host')
    .description('serve rooms, in which a class plays together');
  addDatabaseFlags(addServerOptions(command, EVERY_NETWORK)).action(async () => {
    const options = {
      ...serverOptionsOf(command, EVERY_NETWORK),
      ...whereaboutsOf(command, environment),
    };
    // The other commands do not wait for the server's packages to load.
    const { host } = await import('../host/host');
    await host(options, environment);
  });
}
