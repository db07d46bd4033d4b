import { readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';

const PROGRAMS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'chrome.exe',
];
const MAC_APPLICATIONS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = [
  ['Google', 'Chrome', 'Application', 'chrome.exe'],
  ['Chromium', 'Application', 'chrome.exe'],
  ['Microsoft', 'Edge', 'Application', 'msedge.exe'],
];
/** A program of more bytes than this is not a script that starts another. */
const LARGEST_SCRIPT = 20_000;

/** The Chromium, Chrome or Edge that `CHROMIUM` names, or else the first that is installed. */
export function findChromium(env = process.env, platform = process.platform): string | undefined {
  const chosen = env['CHROMIUM'];
  if (!chosen) return placesToLook(env, platform).find((path) => isFile(path) && !isSnap(path));
  if (isFile(chosen)) return chosen;
  throw new Error(`CHROMIUM is set to ${chosen}, but there is no such program.`);
}

function placesToLook(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): string[] {
  const within = (folders: (string | undefined)[], paths: string[][]): string[] =>
    paths.flatMap((path) => folders.flatMap((folder) => (folder ? join(folder, ...path) : [])));
  const onPath = within(
    env['PATH']?.split(delimiter) ?? [],
    PROGRAMS.map((name) => [name]),
  );
  if (platform === 'win32') {
    const folders = [env['PROGRAMFILES'], env['PROGRAMFILES(X86)'], env['LOCALAPPDATA']];
    return [...onPath, ...within(folders, WINDOWS_PROGRAMS)];
  }
  if (platform !== 'darwin') return onPath;
  const bundles = MAC_APPLICATIONS.map((name) => [`Applications/${name}.app/Contents/MacOS`, name]);
  return [...onPath, ...within([env['HOME'], '/'], bundles)];
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Ubuntu's Chromium is a snap, which cannot see the temporary folders that tests give it. */
function isSnap(path: string): boolean {
  if (basename(realpathSync(path)) === 'snap') return true;
  return statSync(path).size < LARGEST_SCRIPT && readFileSync(path, 'utf8').includes('/snap/bin/');
}
