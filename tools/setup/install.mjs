// The first step of every command. It runs before anything is installed, so it uses Node alone.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { isInstalled, meetsEngines } from './requirements.mjs';

const root = new URL('../../', import.meta.url);

/** @param {string} path */
function readText(path) {
  return readFileSync(new URL(path, root), 'utf8');
}

/**
 * @param {string} message
 * @returns {never}
 */
function stop(message) {
  console.error(message);
  process.exit(1);
}

const range = JSON.parse(readText('package.json')).engines.node;
if (!meetsEngines(process.versions.node, range)) {
  stop(
    `Parlour needs Node ${range}, and this is Node ${process.versions.node}.\n` +
      'Install the current LTS release from https://nodejs.org and try again.',
  );
}

// npm writes this record of what it installed last of all, so a broken-off install has none.
const record = 'node_modules/.package-lock.json';
const hasRecord = existsSync(new URL(record, root));

if (!hasRecord || !isInstalled(readText('package-lock.json'), readText(record))) {
  console.log('Installing the packages that Parlour needs.');
  // Skipping scripts leaves out Cypress's download, and the build that `prepare` would start.
  const command = `npm ${hasRecord ? 'install --no-save' : 'ci'} --include=dev --ignore-scripts`;
  const { status } = spawnSync(command, {
    cwd: fileURLToPath(root),
    shell: true,
    stdio: 'inherit',
  });
  if (status !== 0) stop(`The packages could not be installed: "${command}" failed.`);
}
