// `tsx tools/languages/run.ts build OUTDIR`, or `check` or `update`, and the file of extracted messages.
import { LANGUAGES, SOURCE_LANGUAGE } from '@parlour/shared/languages';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { main, ROOT } from '../setup/programs';
import { adviceIn } from './advice';
import {
  CATALOGUES,
  faultsOf,
  readCatalogue,
  updated,
  writeCatalogue,
  type Unit,
} from './catalogue';
import { scriptOf } from './script';

const codes = Object.keys(LANGUAGES).filter((code) => code !== SOURCE_LANGUAGE);
const fileOf = (code: string): string => join(ROOT, CATALOGUES, `${code}.xlf`);
const read = (file: string): Unit[] => readCatalogue(readFileSync(file, 'utf8'));
const catalogueOf = (code: string): Unit[] => (existsSync(fileOf(code)) ? read(fileOf(code)) : []);

const JOBS: Partial<Record<string, (path: string) => boolean>> = {
  build(folder) {
    mkdirSync(join(folder, 'old-browser'), { recursive: true });
    for (const code of codes)
      writeFileSync(join(folder, `${code}.js`), scriptOf(catalogueOf(code)));
    for (const code of Object.keys(LANGUAGES)) {
      for (const [device, advice] of Object.entries(adviceIn(catalogueOf(code))))
        writeFileSync(join(folder, 'old-browser', `${code}-${device}.txt`), advice);
    }
    return true;
  },
  update(messages) {
    for (const code of codes)
      writeFileSync(fileOf(code), writeCatalogue(code, updated(read(messages), catalogueOf(code))));
    return true;
  },
  check(messages) {
    const faults = codes.flatMap((code) =>
      faultsOf(read(messages), catalogueOf(code)).map((fault) => `${code}.xlf: ${fault}`),
    );
    if (faults.length > 0)
      console.error(
        `${faults.join('\n')}\nRun "npm run messages", then fill in each empty <target> in ${CATALOGUES}.`,
      );
    return faults.length === 0;
  },
};

main(() => {
  const [name = '', path] = process.argv.slice(2);
  const job = JOBS[name];
  if (!job || !path) throw new Error('Usage: tsx tools/languages/run.ts build|check|update PATH');
  return Promise.resolve(job(path));
});
