import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ROOT } from '@parlour/tools';
import { afterTest } from './clean-up';

/** Runs the built `parlour` until the test ends, and gives the address that it prints. */
export async function startCommand(args: string[] = [], port = '0') {
  const program = join(ROOT, 'dist', 'apps', 'cli', 'parlour.mjs');
  const child = spawn(process.execPath, [program, ...args, '--no-open', '--port', port], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'close');
  const stop = async () => {
    child.kill();
    await ended;
  };
  afterTest(stop);
  const [printed] = await Promise.race([once(child.stdout, 'data'), ended]);
  const address = /http\S+/.exec(String(printed))?.[0];
  if (!address) throw new Error(`"parlour ${args.join(' ')}" printed no address.`);
  return { address, stop };
}
