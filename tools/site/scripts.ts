import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';
import { rolldown, type OutputChunk } from 'rolldown';

/** The app's scripts, with the means to tell which of them a screen needs. */
export interface Scripts {
  /** The code of each, by its file's name. */
  readonly files: ReadonlyMap<string, string>;
  /** The names of the compiler's own scripts, whose place these take. */
  readonly replaced: readonly string[];
  /** The source files that are loaded by themselves, from the workspace's root. */
  readonly entries: readonly string[];
  /** The files that must have arrived before an entry can run, with its own first. */
  neededBy(entry: string): string[];
}

/** The source of the script that the page loads. */
export const MAIN = 'apps/shell/src/main.ts';

/**
 * Bundles the compiler's scripts again. It leaves a dozen small ones to be fetched before the
 * first screen, and on a slow connection each round trip costs as much as 30 kB.
 */
export async function mergeScripts(compiled: string): Promise<Scripts> {
  const { outputs } = JSON.parse(readFileSync(join(compiled, 'stats.json'), 'utf8')) as Metafile;
  const replaced = Object.keys(outputs).filter((name) => /^(main|chunk)-.*\.js$/.test(name));
  const pathOf = (entry: string): string => {
    const name = replaced.find((each) => outputs[each]?.entryPoint === entry);
    if (!name) throw new Error(`${entry} is not loaded by itself.`);
    return join(compiled, 'browser', name);
  };

  const bundle = await rolldown({ input: pathOf(MAIN), preserveEntrySignatures: false });
  const { output } = await bundle.generate({
    minify: true,
    hashCharacters: 'base36',
    entryFileNames: 'main-[hash].js',
    chunkFileNames: 'chunk-[hash].js',
  });
  await bundle.close();
  const chunks = output.filter((each) => each.type === 'chunk');

  function withImports(chunk: OutputChunk): string[] {
    const imported = chunks.filter(({ fileName }) => chunk.imports.includes(fileName));
    return [chunk.fileName, ...imported.flatMap(withImports)];
  }
  return {
    files: new Map(chunks.map(({ fileName, code }) => [fileName, code])),
    replaced,
    entries: replaced.flatMap((name) => outputs[name]?.entryPoint ?? []),
    neededBy(entry) {
      const path = pathOf(entry);
      const own = chunks.filter(
        ({ facadeModuleId, moduleIds }) => facadeModuleId === path || moduleIds.includes(path),
      );
      return [...new Set(own.flatMap(withImports))];
    },
  };
}
