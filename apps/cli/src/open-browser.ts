import { spawn } from 'node:child_process';

/** None of these goes through a shell, which would take the `&` in an address for its own. */
const OPENERS: Partial<Record<NodeJS.Platform, [string, ...string[]]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

/** Asks the desktop to show an address. Where there is none, the printed address has to do. */
export function openBrowser(address: string): void {
  const [program, ...leading] = OPENERS[process.platform] ?? ['xdg-open'];
  spawn(program, [...leading, address], { detached: true, stdio: 'ignore' })
    .on('error', () => undefined)
    .unref();
}
