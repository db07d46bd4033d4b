import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { outputOf, run, succeeds } from './programs';

const OS_RELEASE = '/etc/os-release';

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
  await installSystemPackages(PACKAGES, lack);
}

/** Installs packages as root. For anyone else it throws with the reason and the command to run. */
export async function installSystemPackages(packages: string, reason: string): Promise<void> {
  if (!isOnPath('apt-get')) {
    throw new Error(
      `${reason} Install your system's packages for these, and try again:\n${packages}`,
    );
  }
  if (!isRoot()) {
    const command = `sudo apt-get update && sudo apt-get satisfy -y "${packages}"`;
    throw new Error(`${reason} Run this once, and try again:\n\n  ${command}\n`);
  }

  console.log(`${reason} Installing system packages.`);
  // One unreachable source fails the update, though the others may have all that is needed.
  await succeeds('apt-get', ['update', '-qq']);
  const options = ['-qq', '-y', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=120'];
  await run('apt-get', ['satisfy', ...options, packages], {
    env: { DEBIAN_FRONTEND: 'noninteractive' },
  });
}

/** Whether this is Debian or one of its kin, other than Ubuntu, which ships browsers as snaps. */
export function isDebian(): boolean {
  const release = existsSync(OS_RELEASE) ? readFileSync(OS_RELEASE, 'utf8') : '';
  return isOnPath('apt-get') && !/^ID(_LIKE)?=.*ubuntu/m.test(release);
}

/** Whether this process may install system packages. */
export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

/** Where a program is, if it is on the PATH. */
export function pathOf(program: string): string | undefined {
  const folders = process.env['PATH']?.split(delimiter) ?? [];
  return folders.map((folder) => join(folder, program)).find(existsSync);
}

async function missingFor(application: string): Promise<string[]> {
  const links = await outputOf('ldd', [application]);
  const libraries = new Set(links.match(/\S+(?= => not found)/g));
  const hasDisplay = Boolean(process.env['DISPLAY']) || isOnPath('Xvfb');
  return hasDisplay ? [...libraries] : ['Xvfb', ...libraries];
}

function isOnPath(program: string): boolean {
  return pathOf(program) !== undefined;
}
