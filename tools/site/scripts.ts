import type { Metafile } from 'esbuild';

/** The builder's record of the files that it wrote, by name. */
export type Outputs = Metafile['outputs'];

const MAIN = 'apps/shell/src/main.ts';
const GAME_ROUTES = /^apps\/shell\/src\/app\/games\/([^/]+)\/routes\.ts$/;
const ROOM_SOURCE = /^libs\/(?:rooms|arcade\/rooms|[^/]+\/report)\/|\/socket\.io-client\//;
const LAZY_IMPORT = /\bimport\(["'`]\.\/(chunk-[^"'`]+)["'`]\)/g;

/** The scripts that start the app. */
export function firstScripts(outputs: Outputs): string[] {
  const main = Object.keys(outputs).find((name) => outputs[name]?.entryPoint === MAIN);
  if (!main) throw new Error(`No script was built from ${MAIN}.`);
  const polyfills = Object.keys(outputs).filter((name) => name.startsWith('polyfills-'));
  return [...polyfills, ...withImports(outputs, main)];
}

/** The further scripts that each game needs, by its id. */
export function gameScripts(outputs: Outputs): Record<string, string[]> {
  const games: Record<string, string[]> = {};
  for (const [name, { inputs }] of Object.entries(outputs)) {
    for (const source of Object.keys(inputs)) {
      const [, game] = GAME_ROUTES.exec(source) ?? [];
      if (game) games[game] = lazyScripts(outputs, name);
    }
  }
  return games;
}

/** Puts a call of the app's `fetchScripts` before every `import()`, with all that the import needs. */
export function fetchFirst(outputs: Outputs, code: string): string {
  return code.replace(
    LAZY_IMPORT,
    (call, name: string) =>
      `fetchScripts(${JSON.stringify(lazyScripts(outputs, name))}).then(()=>${call})`,
  );
}

function lazyScripts(outputs: Outputs, entry: string): string[] {
  const first = firstScripts(outputs);
  return withImports(outputs, entry).filter((name) => !first.includes(name));
}

function withImports(outputs: Outputs, entry: string): string[] {
  const names = new Set([entry]);
  for (const name of names) {
    for (const { kind, path } of outputs[name]?.imports ?? []) {
      if (kind === 'import-statement') names.add(path);
    }
  }
  return [...names];
}

/** The scripts that only rooms use. No other screen may need one, and none is kept for offline play. */
export function roomScripts(outputs: Outputs): string[] {
  const names = Object.keys(outputs).filter((name) =>
    Object.keys(outputs[name]?.inputs ?? {}).some((source) => ROOM_SOURCE.test(source)),
  );
  const needed = [...firstScripts(outputs), ...Object.values(gameScripts(outputs)).flat()];
  const stray = names.find((name) => needed.includes(name));
  if (stray) throw new Error(`${stray} has code of the rooms, and loads without them.`);
  return names;
}
