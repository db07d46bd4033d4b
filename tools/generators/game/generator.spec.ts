import { readJson, type Tree } from '@nx/devkit';
import { createTree } from '@nx/devkit/testing';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../setup/programs';
import { generateGame } from './generator';

const CATALOGUE = 'libs/arcade/catalogue/src/catalogue.ts';
const POSTER = 'libs/arcade/catalogue/src/poster.html';
const LOADERS = 'apps/shell/src/app/games/loaders.ts';
const SERVED = 'apps/cli/src/host/games.ts';
const EDITED = [SERVED, LOADERS, CATALOGUE, POSTER, 'tsconfig.base.json'];

let tree: Tree;

const read = (path: string) => tree.read(path, 'utf8')!;
const snapshot = () => new Map(tree.listChanges().map(({ path }) => [path, read(path)]));
const generate = (name?: string | number) => generateGame(tree, { name });

// The real files, so that a change to them which the generator cannot follow fails here.
beforeEach(() => {
  tree = createTree();
  // Jest cannot load Prettier. The long tests check the format.
  tree.delete('.prettierrc');
  for (const path of EDITED) tree.write(path, readFileSync(join(ROOT, path)));
  tree.write('libs/mahjong/controller/src/table.feature.ts', "name: 'mahjong-table',");
  tree.write('apps/shell-e2e/src/settings.cy.ts', 'describe();');
});

describe('a new game', () => {
  it.each(['model', 'controller', 'view'])(
    'has a %s with tags, an alias and tests',
    async (layer) => {
      await generate('spec-game');
      const folder = `libs/spec-game/${layer}`;
      expect(readJson(tree, `${folder}/project.json`)).toMatchObject({
        name: `spec-game-${layer}`,
        tags: ['scope:spec-game', `type:${layer}`],
      });
      const { paths } = readJson(tree, 'tsconfig.base.json').compilerOptions;
      expect(paths[`@parlour/spec-game/${layer}`]).toEqual([`./${folder}/src/index.ts`]);
      expect(Object.keys(paths)).toEqual(Object.keys(paths).sort());
      expect(tree.children(`${folder}/src`)).toEqual(
        expect.arrayContaining(['index.ts', expect.stringMatching(/\.spec\.ts$/)]),
      );
    },
  );

  it.each([
    ['specimen', 'Specimen', 'Specimen', 'specimen'],
    ['one-spec-game', 'One Spec Game', 'OneSpecGame', 'oneSpecGame'],
    ['spec-22', 'Spec 22', 'Spec22', 'spec22'],
  ])('called %s has the title "%s", and code to match', async (id, title, Game, game) => {
    await generate(id);
    expect(read(CATALOGUE)).toContain(`title: $localize\`${title}\``);
    expect(read(`libs/${id}/model/src/rules.ts`)).toContain(`export const ${game}Rules`);
    expect(read(`libs/${id}/controller/src/${id}.controller.ts`)).toContain(
      `class ${Game}Controller`,
    );
    expect(read(`libs/${id}/driver/src/index.ts`)).toContain(`title: '${title}'`);
    expect(read(`apps/shell-e2e/src/${id}.cy.ts`)).toContain(`describe('${title}'`);
    expect([...snapshot()].flat().join()).not.toMatch(/<%|%>|__id__|\.template/);
  });

  it('changes four files that were there, and writes the rest under its own name', async () => {
    const before = snapshot();
    await generate('spec-game');
    const changed = [...snapshot()].filter(([path, text]) => before.get(path) !== text);
    const others = changed.map(([path]) => path).filter((path) => !path.includes('spec-game'));
    expect(others.sort()).toEqual(EDITED);
  });

  it('comes last in the catalogue and among the posters, even after another', async () => {
    await generate('spec-one');
    await generate('spec-two');
    expect(read(CATALOGUE)).toMatch(/'penny-pitch'.*'spec-one'.*'spec-two'[^\]]*\},\n\];/s);
    expect(read(POSTER)).toMatch(
      /\}\s*@case \('spec-one'\) \{[^{}]*\}\s*@case \('spec-two'\) \{[^{}]*\}\s*\}\s*<\/svg>/,
    );
  });

  it.each(['', "{ id: 'a' }", "{ id: 'a' }, // ]\n"])(
    'joins a catalogue of [%s]',
    async (items) => {
      tree.write(CATALOGUE, `// const CATALOGUE = [\n// ]\nconst CATALOGUE = [${items}];`);
      await generate('spec-game');
      expect(read(CATALOGUE)).toMatch(
        /^const CATALOGUE = \[(\{ id: 'a' \},)?\s*\{\s*id: 'spec-game'/m,
      );
    },
  );

  it.each([CATALOGUE, LOADERS, POSTER, SERVED])(
    'is refused if %s has lost its list',
    async (path) => {
      tree.write(path, '');
      await expect(generate('spec-game')).rejects.toThrow(`was not found in ${path}`);
    },
  );
});

describe('a name', () => {
  it.each([
    [undefined, 'Give the game a name'],
    ['', 'Give the game a name'],
    [2048, 'begins with a digit'],
    ['3-dice', 'begins with a digit'],
    ['LuckySix', 'is not kebab-case'],
    ['lucky six', 'is not kebab-case'],
    ['lucky_six', 'is not kebab-case'],
    ['lucky--six', 'is not kebab-case'],
    ['lucky-', 'is not kebab-case'],
    ['../lucky', 'is not kebab-case'],
    ['pétanque', 'is not kebab-case'],
    ['x'.repeat(31), 'longer than 30 characters'],
    ['shared', 'is reserved'],
    ['scores', 'is reserved'],
    ['data', 'is reserved'],
    ['constructor', 'is reserved'],
    ['index', 'is reserved'],
    ['mahjong', 'is taken: see libs/mahjong.'],
    ['mahjong-table', 'is taken: see libs/mahjong/controller/src/table.feature.ts.'],
    ['settings', 'is taken: see apps/shell-e2e/src/settings.cy.ts.'],
  ])('of %p is refused with "%s", and changes nothing', async (name, reason) => {
    const before = snapshot();
    await expect(generate(name)).rejects.toThrow(reason);
    expect(snapshot()).toEqual(before);
  });

  it('is refused if it is the address of one of the screens of the shell', async () => {
    const routes = readFileSync(join(ROOT, 'apps/shell/src/app/app.routes.ts'), 'utf8');
    const addresses = Array.from(routes.matchAll(/path: '([a-z-]+)'/g), ([, address]) => address);
    expect(addresses).toContain('data');
    for (const address of addresses) await expect(generate(address)).rejects.toThrow('is reserved');
  });

  it('cannot be used twice', async () => {
    await generate('spec-game');
    await expect(generate('spec-game')).rejects.toThrow('is taken');
  });
});
