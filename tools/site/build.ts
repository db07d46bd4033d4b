// `tsx tools/site/build.ts COMPILED OUTDIR`. It does what Angular's builder has no option for.
import { transformSync, type Metafile } from 'esbuild';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { describe, weigh } from './budgets';
import { inlineScripts } from './inline-scripts';
import { updateOfflineList } from './offline-list';
import { finishPage } from './page';
import { fetchFirst, firstScripts, gameScripts, roomScripts } from './scripts';
import { unblockWorker } from './unblock-worker';

/** Has Chromium compile a script in the background as it arrives, and not when it is first called. */
const COMPILE_AT_ONCE = '//# allFunctionsCalledOnLoad';

/** The builder's merging of scripts leaves long names in them. */
const minified = (code: string): string =>
  transformSync(code, { minify: true, format: 'esm', target: 'es2022', charset: 'utf8' }).code;

const [compiled, site] = process.argv.slice(2);
if (!compiled || !site) throw new Error('Usage: tsx tools/site/build.ts COMPILED OUTDIR');
const read = (name: string): Buffer => readFileSync(join(site, name));
const edit = (name: string, change: (text: string) => string): void => {
  writeFileSync(join(site, name), change(read(name).toString()));
};

rmSync(site, { recursive: true, force: true });
cpSync(join(compiled, 'browser'), site, { recursive: true });
const files = readdirSync(site);
const { outputs } = JSON.parse(readFileSync(join(compiled, 'stats.json'), 'utf8')) as Metafile;
const games = gameScripts(outputs);

for (const name of files.filter((each) => /^(main|chunk)-/.test(each))) {
  edit(name, (code) => `${COMPILE_AT_ONCE}\n${fetchFirst(outputs, minified(code))}`);
}

const sheet = files.find((name) => name.startsWith('styles-')) ?? 'styles.css';
const parts = { styles: read(sheet).toString(), inlineScripts: inlineScripts(), games };
edit('index.html', (page) => finishPage(page, parts));
for (const unused of [sheet, 'index.csr.html']) rmSync(join(site, unused));

edit('ngsw-worker.js', unblockWorker);
edit('ngsw.json', (list) => updateOfflineList(list, read, roomScripts(outputs)));

const weights = weigh(read, firstScripts(outputs), games);
for (const weight of weights) console.log(describe(weight));
if (weights.some(({ kilobytes, budget }) => kilobytes > budget)) process.exitCode = 1;
