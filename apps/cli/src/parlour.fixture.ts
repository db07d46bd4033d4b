import { PassThrough, Readable } from 'node:stream';
import { run } from './program';

/** What stands in for the process. Each piece of `stdin` arrives by itself. */
export interface Surroundings {
  readonly stdin?: readonly (string | Buffer)[];
  readonly isTerminal?: boolean;
  readonly arcadeFolder?: string;
}

/** How far the clock moves each time that it is read. */
export const TICK = 0.125;

/** Runs a command line that serves nothing, and gives what it printed and its exit code. */
export async function parlour(
  args: readonly string[],
  { stdin = [], isTerminal = false, arcadeFolder = '' }: Surroundings = {},
): Promise<{ out: string; errors: string; code: number }> {
  const printed = { out: '', errors: '' };
  const into = (key: keyof typeof printed): PassThrough =>
    new PassThrough().on('data', (chunk) => (printed[key] += String(chunk)));
  let time = 0;
  const code = await run(args, {
    version: '1.2.3',
    variables: {},
    arcadeFolder,
    openStdin: () => Readable.from(stdin.map((piece) => Buffer.from(piece))),
    stdout: into('out'),
    stderr: Object.assign(into('errors'), { isTTY: isTerminal }),
    now: () => (time += TICK),
    openBrowser: () => undefined,
    interruption: () => Promise.resolve(),
  });
  return { ...printed, code };
}
