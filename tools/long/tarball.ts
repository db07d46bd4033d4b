import assert from 'node:assert/strict';
import { copyFile, mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runCypress } from '../ci/cypress-suites';
import { check, type Step } from '../ci/steps';
import { ROOT, run } from '../setup/programs';
import { parlourOutput, whileServing } from './installed-command';

const ARCADE_SPEC = join(ROOT, 'apps', 'shell-e2e', 'src', 'arcade.cy.ts');

/** Packs the project, installs the tarball in an empty folder under `scratch`, and uses it there. */
export function tarballSteps(scratch: string): Step[] {
  const folder = join(scratch, 'installed');
  return [
    check('the tarball installs', () => packAndInstall(join(scratch, 'packed'), folder)),
    check('parlour --version', () => checkVersion(folder)),
    check('parlour layouts --json', () => checkLayouts(folder)),
    {
      name: 'parlour serves the arcade',
      run: () => whileServing(folder, (address) => runCypress(address, ARCADE_SPEC)),
    },
  ];
}

async function packAndInstall(packed: string, folder: string): Promise<void> {
  await mkdir(packed, { recursive: true });
  await mkdir(folder);
  await run('npm', ['pack', '--loglevel=error', '--pack-destination', packed]);
  const [tarball] = await readdir(packed);
  assert.ok(tarball, 'npm pack wrote no tarball.');
  const options = ['--prefix', folder, '--no-audit', '--no-fund'];
  await run('npm', ['install', ...options, join(packed, tarball)], { cwd: folder });
}

async function checkVersion(folder: string): Promise<void> {
  const manifest = await readFile(join(ROOT, 'package.json'), 'utf8');
  const { version } = JSON.parse(manifest) as { version: string };
  const printed = await parlourOutput(folder, ['--version']);
  assert.equal(printed.split(' ').at(-1), version);
}

async function checkLayouts(folder: string): Promise<void> {
  const file = 'row.layout';
  await copyFile(join(__dirname, 'fixtures', file), join(folder, file));
  const printed = await parlourOutput(folder, ['layouts', '--json', file]);
  const layout = JSON.parse(printed) as Record<string, unknown>;
  assert.equal(layout['file'], file);
  assert.equal(layout['exposed'], 2);
  assert.deepEqual(
    layout['tiles'],
    [0, 2, 4, 6].map((x) => [0, x, 0]),
  );
}
