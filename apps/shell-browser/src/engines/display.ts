import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { SCREEN } from './tab';

/** An X display that is shown nowhere. */
export interface Display {
  /** The value for `DISPLAY`. */
  readonly name: string;
  stop(): Promise<void>;
}

/** Starts Xvfb, which picks a free number and prints it once it is ready. */
export async function startDisplay(xvfb: string): Promise<Display> {
  const args = ['-displayfd', '1', '-screen', '0', `${SCREEN.width}x${SCREEN.height}x24`];
  const server = spawn(xvfb, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const ended = once(server, 'close');
  const [number] = await Promise.race([once(server.stdout, 'data'), ended.then(() => [])]);
  if (!number) throw new Error(`"${xvfb} ${args.join(' ')}" failed.`);
  return {
    name: `:${String(number).trim()}`,
    async stop() {
      server.kill();
      await ended;
    },
  };
}
