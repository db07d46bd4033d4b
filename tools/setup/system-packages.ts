import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { outputOf, run, succeeds } from './programs';

// Debian 13 and Ubuntu 24.04 renamed two of these. `apt-get satisfy` takes whichever name exists.
const PACKAGES = [
  'xvfb',
  'xauth',
  'libgtk-3-0t64 | libgtk-3-0',
  'libgbm1',
  'libnss3',
  'libnotify4',
  'libxss1',
  'libxtst6',
  'libasound2t64 | libasound2',
].join(', ');

/** Sees that Linux has the display server and libraries for Cypress. Only root installs them. */
export async function ensureSystemPackages(application: string): Promise<void> {
  const missing = await missingFor(application);
  if (missing.length === 0) return;

  const lack = `Cypress needs ${missing.join(', ')}, which this system lacks.`;
  if (!isOnPath('apt-get')) {
    throw new Error(
      `${lack} Install your system's packages for these, and try again:\n${PACKAGES}`,
    );
  }
  if (process.getuid?.() !== 0) {
    const command = `sudo apt-get update && sudo apt-get satisfy -y "${PACKAGES}"`;
    throw new Error(`${lack} Run this once, and try again:\n\n  ${command}\n`);
  }

  console.log(`${lack} Installing system packages.`);
  // One unreachable source fails the update, though the others may have all that is needed.
  await succeeds('apt-get', ['update', '-qq']);
  const options = ['-qq', '-y', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=120'];
  await run('apt-get', ['satisfy', ...options, PACKAGES], {
    env: { DEBIAN_FRONTEND: 'noninteractive' },
  });
}

async function missingFor(application: string): Promise<string[]> {
  const links = await outputOf('ldd', [application]);
  const libraries = new Set(links.match(/\S+(?= => not found)/g));
  const hasDisplay = Boolean(process.env['DISPLAY']) || isOnPath('Xvfb');
  return hasDisplay ? [...libraries] : ['Xvfb', ...libraries];
}

function isOnPath(program: string): boolean {
  const folders = process.env['PATH']?.split(delimiter) ?? [];
  return folders.some((folder) => existsSync(join(folder, program)));
}
