import { mkdtempSync } from 'node:fs';
import { cp, readFile, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { Client } from '../rooms/client';
import { openRoomOn, startRoomServer } from '../rooms/hosting';
import { outputOf, ROOT, succeeds } from '../setup/programs';

const GAME = 'trial-game';
const copy = mkdtempSync(join(tmpdir(), 'parlour-'));
let written: string[];

/** Copies what git would track, without needing git, and links to the installed packages. */
async function copyWorkspace() {
  const ignored = ['.git', ...(await readFile(join(ROOT, '.gitignore'), 'utf8')).split('\n')];
  await cp(ROOT, copy, {
    recursive: true,
    filter: (path) => path === ROOT || !ignored.includes(relative(ROOT, path)),
  });
  await symlink(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
}

beforeAll(async () => {
  await copyWorkspace();
  const printed = await outputOf('nx', ['g', 'game', GAME], { cwd: copy });
  written = stripVTControlCharacters(printed).match(/(?<=^(CREATE|UPDATE) )\S+/gm) ?? [];
  if (written.length === 0) throw new Error(`The generator named no file: "${printed}"`);
});

afterAll(() => rm(copy, { recursive: true, maxRetries: 5 }));

describe('a generated game, unedited,', () => {
  const code = () => written.filter((path) => /\.(ts|html)$/.test(path));

  it.each<[string, string, () => string[]]>([
    ['passes lint', 'eslint', () => ['--max-warnings', '0', ...code()]],
    [
      'is formatted',
      'prettier',
      () => ['--check', ...written.filter((path) => !path.endsWith('.xlf'))],
    ],
    ['passes the type check', 'nx', () => ['run-many', '-t', 'typecheck']],
    ['has nothing unused', 'nx', () => ['unused', 'tools']],
    [
      'leaves the shell small, with no circle',
      'nx',
      () => ['run-many', '-t', 'shell-size', 'circles'],
    ],
    ['passes its Jest suites', 'npm', () => ['run', '--silent', 'test:game', '--', GAME]],
    ['breaks no Jest suite of the shell', 'nx', () => ['test', 'shell']],
    ['builds within budget', 'nx', () => ['build', 'shell']],
    ['is in every language', 'nx', () => ['translations', 'shell']],
    [
      'passes its Cypress suite',
      'nx',
      () => ['e2e', 'shell-e2e', `--spec=apps/shell-e2e/src/${GAME}.cy.ts`],
    ],
  ])('%s', async (_, program, args) => {
    expect(await succeeds(program, args(), { cwd: copy })).toBe(true);
  });

  it('is dealt to a player in a room', async () => {
    expect(await succeeds('nx', ['build', 'cli'], { cwd: copy })).toBe(true);
    const server = await startRoomServer(
      ['--data', join(copy, 'tmp/rooms')],
      '0',
      join(copy, 'dist/apps/cli/parlour.mjs'),
    );
    const client = new Client(server.address);
    try {
      const { code } = await openRoomOn(server, {
        game: GAME,
        options: { size: 9 },
        until: Date.now() + 3_600_000,
      });
      const token = await client.join(code, 'Mia');
      expect(await client.ask('game', { ...token, round: 0 })).toMatchObject({
        value: { game: GAME, setup: { size: 9 } },
      });
    } finally {
      client.socket.disconnect();
      await server.stop();
    }
  });
});
