import '@angular/localize/init';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import open from 'open';
import { codeOf, EXIT_CODES } from './failure';
import { run } from './program';

/** Filled in by the build, from package.json. */
declare const PARLOUR_VERSION: string;

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: Error) => {
    // A reader such as `head` may leave once it has seen enough, and that is no failure.
    // Windows may call that EOF.
    if (['EPIPE', 'EOF'].includes(codeOf(error) ?? '')) process.exit(EXIT_CODES.success);
    if (stream === process.stdout) console.error(`parlour: Output failed: ${error.message}`);
    process.exit(EXIT_CODES.failure);
  });
}

process.exitCode = await run(process.argv.slice(2), {
  version: PARLOUR_VERSION,
  variables: process.env,
  arcadeFolder: fileURLToPath(new URL('../shell/browser', import.meta.url)),
  openStdin: () => process.stdin,
  stdout: process.stdout,
  stderr: process.stderr,
  now: () => performance.now(),
  // Where there is no desktop, the printed address has to do.
  openBrowser: (address) => void open(address).catch(() => undefined),
  interruption: () => Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]),
});
