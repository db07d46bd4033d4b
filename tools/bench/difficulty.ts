// Measures each built-in layout's win rate with `parlour batch`, and stores the figures.
import '@angular/localize/init';
import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { main, outputOf, ROOT, run } from '../setup/programs';

const LAYOUTS = join(ROOT, 'libs/mahjong/layouts/src');
const FOLDERS = [join(LAYOUTS, 'files'), join(ROOT, 'libs/mahjong/defaults/src/files')];
const TABLE = join(LAYOUTS, 'win-rates.ts');
const GAMES = 1000;
const FLAGS = `--player greedy --deal winnable -n ${GAMES} --seed 1`;

main(async () => {
  await mkdir(join(ROOT, 'tmp'), { recursive: true });
  const folder = await mkdtemp(join(ROOT, 'tmp', 'difficulty-'));
  const rates: Record<string, number> = {};
  try {
    await run(process.execPath, ['apps/cli/build.mjs', folder]);
    for (const file of (await filesIn(FOLDERS)).sort((one, other) =>
      basename(one).localeCompare(basename(other)),
    )) {
      const id = basename(file, '.layout');
      rates[id] = await measure(join(folder, 'parlour.mjs'), file);
      console.log(`${id}: ${rates[id]}`);
    }
  } finally {
    await rm(folder, { recursive: true });
  }
  await writeFile(TABLE, sourceOf(rates));
  await run('prettier', ['--write', TABLE]);
  return true;
});

async function filesIn(folders: readonly string[]): Promise<string[]> {
  const lists = folders.map(async (folder) =>
    (await readdir(folder)).map((name) => join(folder, name)),
  );
  return (await Promise.all(lists)).flat();
}

async function measure(command: string, file: string): Promise<number> {
  const args = [command, 'batch', '-f', file, ...FLAGS.split(' ')];
  const report = await outputOf(process.execPath, args);
  const wins = /won (\d+) of/.exec(report);
  if (!wins) throw new Error(`The report on ${file} has no count of wins: ${report}`);
  return Number(wins[1]) / GAMES;
}

function sourceOf(rates: Record<string, number>): string {
  return `// Written by \`npx tsx tools/bench/difficulty.ts\`. Run that again rather than edit this.
import type { LayoutId } from './catalogue';

/** The share won in \`parlour batch -f ID ${FLAGS}\`. */
export const WIN_RATES: Readonly<Record<LayoutId, number>> = ${JSON.stringify(rates, null, 2)};
`;
}
