import type { ChildProcess } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { copyFile, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openRoomOn, startRoomServer } from '../rooms/hosting';
import { outputOf, ROOT, run, start, succeeds } from '../setup/programs';

const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
const there = { cwd: folder, timeout: 60_000 };

// If the install failed, npx must not go looking for some other package of the same name.
const parlour = (...args: string[]) =>
  outputOf('npx', ['--offline', '--yes=false', 'parlour', ...args], there);

async function addressPrintedBy(server: ChildProcess) {
  let printed = '';
  for await (const chunk of server.stdout!.iterator({ destroyOnReturn: false })) {
    printed += chunk;
    const address = /http:\/\/\S+:\d+(?=\D)/.exec(printed);
    if (address) return `${address[0]}/`;
  }
  throw new Error(`parlour gave no address. It printed: "${printed}"`);
}

beforeAll(async () => {
  await run('npm', ['pack', '--loglevel=error', '--pack-destination', folder]);
  const [tarball] = await readdir(folder);
  const options = ['--prefix', folder, '--no-audit', '--no-fund'];
  await run('npm', ['install', ...options, join(folder, tarball!)], { cwd: folder });
});

afterAll(() => rm(folder, { recursive: true, maxRetries: 5 }));

describe('the tarball, installed in an empty folder,', () => {
  it('gives its version', async () => {
    const { version } = JSON.parse(await readFile(join(ROOT, 'package.json'), 'utf8'));
    expect((await parlour('--version')).split(' ').at(-1)).toBe(version);
  });

  it('reads a layout', async () => {
    const file = 'row.layout';
    await copyFile(join(__dirname, 'fixtures', file), join(folder, file));
    expect(JSON.parse(await parlour('layouts', '--json', file))).toMatchObject({
      file,
      exposed: 2,
      tiles: [0, 2, 4, 6].map((x) => [0, x, 0]),
    });
  });

  it('hosts rooms on its embedded database', async () => {
    const command = join(folder, 'node_modules/parlour/dist/apps/cli/parlour.mjs');
    const server = await startRoomServer(['--data', join(folder, 'rooms')], '0', command);
    try {
      const { code } = await openRoomOn(server, { game: 'penny-pitch', options: { mode: 'aim' } });
      expect(code).toHaveLength(6);
    } finally {
      await server.stop();
    }
  });

  it('serves an arcade that passes the Cypress suite "arcade"', async () => {
    // Not through npx, whose child would outlive it.
    const command = join(folder, 'node_modules/parlour/dist/apps/cli/parlour.mjs');
    const server = start(process.execPath, [command, '--no-open', '--port', '0'], {
      cwd: folder,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    try {
      const options = ['--baseUrl', await addressPrintedBy(server)];
      const spec = 'apps/shell-e2e/src/arcade.cy.ts';
      expect(await succeeds('tsx', ['tools/ci/e2e.ts', '--spec', spec, ...options])).toBe(true);
    } finally {
      server.kill();
    }
  });
});
