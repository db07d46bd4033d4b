// The generator's edits to files that are already there. Prettier tidies them afterwards.
import { parseTemplate, TmplAstElement, TmplAstSwitchBlock } from '@angular/compiler';
import { updateJson, type Tree } from '@nx/devkit';
import ts from 'typescript';
import type { Names } from './names';

const LAYERS = ['model', 'controller', 'view', 'driver'];

interface TsConfig {
  readonly compilerOptions: { readonly paths: Record<string, string[]> };
}

/** Lets the game's libraries be imported as `@parlour/<id>/<layer>`. */
export function addAliases(tree: Tree, { id }: Names): void {
  updateJson<TsConfig>(tree, 'tsconfig.base.json', (config) => {
    for (const layer of LAYERS) {
      config.compilerOptions.paths[`@parlour/${id}/${layer}`] = [
        `./libs/${id}/${layer}/src/index.ts`,
      ];
    }
    return config;
  });
}

/** Lists the game last, which gives it its address, its card, its scores and its backups. */
export function addToCatalogue(tree: Tree, { id, title }: Names): void {
  append(
    tree,
    'libs/arcade/catalogue/src/catalogue.ts',
    'CATALOGUE',
    `{
      id: '${id}',
      title: $localize\`${title}\`,
      tagline: $localize\`Find the best box for every die.\`,
      accent: '#87430f',
      summarise: summarisePoints,
    }`,
  );
  append(
    tree,
    'apps/shell/src/app/games/loaders.ts',
    'LOADERS',
    `'${id}': {
      routes: () => import('./${id}/routes'),
      rulebook: () => import('./${id}/rulebook'),
    }`,
  );
}

/** Gives the rooms' server the game's rules and dealer. */
export function addToServer(tree: Tree, { id, game }: Names): void {
  const path = 'apps/cli/src/host/games.ts';
  append(tree, path, 'GAMES', `{ rules: ${game}Rules, dealer: ${game}Dealer }`);
  insert(tree, path, 0, `import { ${game}Dealer, ${game}Rules } from '@parlour/${id}/model';\n`);
}

/** Draws a die over three boxes on the game's card. */
export function addPoster(tree: Tree, { id }: Names): void {
  appendCase(
    tree,
    'libs/arcade/catalogue/src/poster.html',
    `@case ('${id}') {
      <path d="M24 72h40v40H24zm46 0h40v40H70zm46 0h40v40h-40z" fill="#3d2110" stroke="#e9b44c" />
      <text x="44 90 136" y="100" font-size="22" fill="#fbdf94">123</text>
      <use href="#posters-die" x="58" y="4" width="64" height="64" />
    }`,
  );
}

/** Adds an item to the array or object that a constant at the top of a file holds. */
function append(tree: Tree, path: string, constant: string, item: string): void {
  const file = ts.createSourceFile(path, tree.read(path, 'utf8') ?? '', ts.ScriptTarget.Latest);
  const list = file.statements
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations)
    .find(({ name }) => name.getText(file) === constant)?.initializer;
  const items =
    list && ts.isArrayLiteralExpression(list)
      ? list.elements
      : list && ts.isObjectLiteralExpression(list)
        ? list.properties
        : notFound(constant, path);
  const comma = items.length === 0 || items.hasTrailingComma ? '' : ',';
  insert(tree, path, items.end, `${comma}\n${item},`);
}

/** Adds a case to the `@switch` inside a template's outermost element. */
function appendCase(tree: Tree, path: string, item: string): void {
  const end = parseTemplate(tree.read(path, 'utf8') ?? '', path)
    .nodes.flatMap((node) => (node instanceof TmplAstElement ? node.children : []))
    .find((node) => node instanceof TmplAstSwitchBlock)?.endSourceSpan;
  insert(tree, path, end?.start.offset ?? notFound('@switch', path), `${item}\n`);
}

function insert(tree: Tree, path: string, at: number, item: string): void {
  const text = tree.read(path, 'utf8') ?? '';
  tree.write(path, text.slice(0, at) + item + text.slice(at));
}

function notFound(list: string, path: string): never {
  throw new Error(`The game cannot be added: ${list} was not found in ${path}.`);
}
