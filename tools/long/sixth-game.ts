import assert from 'node:assert/strict';
import { cp, readFile, symlink } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { check, type Step } from '../ci/steps';
import { outputOf, ROOT, run } from '../setup/programs';

const GAME = 'trial-game';

/** Generates a game in a copy of the workspace at `copy`, and holds it to every check, unedited. */
export function sixthGameSteps(copy: string): Step[] {
  let written: string[] = [];
  const generated = check('a game is generated', async () => {
    await copyWorkspace(copy);
    written = await generate(copy);
  });
  const then = (name: string, program: string, args: () => string[], needs = generated): Step => ({
    ...check(`the new game ${name}`, () => run(program, args(), { cwd: copy })),
    needs,
  });
  const code = (): string[] => written.filter((path) => /\.(ts|html)$/.test(path));
  const spec = `apps/shell-e2e/src/${GAME}.cy.ts`;

  const built = then('builds within budget', 'nx', () => ['build', 'shell']);
  return [
    generated,
    then('passes lint', 'eslint', () => ['--max-warnings', '0', ...code()]),
    then('is formatted', 'prettier', () => ['--check', ...written]),
    then('passes the type check', 'npm', () => ['run', '--silent', 'typecheck']),
    then('has nothing unused', 'npm', () => ['run', '--silent', 'unused']),
    then('passes its Jest suites', 'npm', () => ['run', '--silent', 'test:game', '--', GAME]),
    then('breaks no Jest suite of the shell', 'jest', () => ['--ci', 'apps/shell/']),
    built,
    then('passes its Cypress suite', 'tsx', () => ['tools/ci/e2e.ts', '--spec', spec], built),
  ];
}

/** Copies what git would track, without needing git, and links to the installed packages. */
async function copyWorkspace(copy: string): Promise<void> {
  const ignored = ['.git', ...(await readFile(join(ROOT, '.gitignore'), 'utf8')).split('\n')];
  await cp(ROOT, copy, {
    recursive: true,
    filter: (path) => path === ROOT || !ignored.includes(relative(ROOT, path)),
  });
  await symlink(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
}

/** Runs the command of the manual, and gives the files that it says it wrote. */
async function generate(copy: string): Promise<string[]> {
  const printed = stripVTControlCharacters(
    await outputOf('nx', ['g', 'game', GAME], { cwd: copy }),
  );
  const written = printed.match(/(?<=^(CREATE|UPDATE) )\S+/gm) ?? [];
  assert.ok(written.length > 0, `The generator named no file. It printed: "${printed}"`);
  return written;
}
