import type { ChildProcess } from 'node:child_process';
import { outputOf, start } from '../setup/programs';

// If the install failed, npx must not go looking for some other package of the same name.
const PARLOUR = ['--offline', '--yes=false', 'parlour'];
const LIMIT_MS = 60_000;
const isWindows = process.platform === 'win32';

/** What `npx parlour` prints in the folder where it is installed. Throws if it fails. */
export function parlourOutput(folder: string, args: string[]): Promise<string> {
  return outputOf('npx', [...PARLOUR, ...args], { cwd: folder, timeout: LIMIT_MS });
}

/** Has `npx parlour` serve from the folder for as long as `visit` is using its address. */
export async function whileServing<Result>(
  folder: string,
  visit: (address: string) => Promise<Result>,
): Promise<Result> {
  const server = start('npx', [...PARLOUR, '--no-open', '--port', '0'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
    // The server is a grandchild of npx. In a process group of their own, they can end together.
    detached: !isWindows,
  });
  const interrupt = (): void => {
    stop(server);
    process.exit(1);
  };
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  try {
    return await visit(await addressPrintedBy(server));
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    stop(server);
  }
}

function addressPrintedBy(server: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let printed = '';
    const giveUp = (): void => {
      reject(new Error(`parlour gave no address. It printed: "${printed}"`));
    };
    setTimeout(giveUp, LIMIT_MS).unref();
    server.once('error', reject).once('close', giveUp);
    server.stdout?.setEncoding('utf8').on('data', (chunk: string) => {
      printed += chunk;
      const address = /http:\/\/\S+:\d+(?=\D)/.exec(printed);
      if (address) resolve(`${address[0]}/`);
    });
  });
}

function stop({ pid, exitCode, signalCode }: ChildProcess): void {
  if (pid === undefined || exitCode !== null || signalCode !== null) return;
  if (isWindows) start('taskkill', ['/pid', String(pid), '/t', '/f']);
  else process.kill(-pid);
}
