import { LANGUAGES, SOURCE_LANGUAGE } from '@parlour/shared/languages';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../setup/programs';
import { CATALOGUES, readCatalogue } from './catalogue';
import { pseudoOf } from './pseudo';
import { scriptOf } from './script';

/** Writes what Cypress needs to read each language: its catalogue as JSON. The pseudo-language also gets its script. */
export function writeLanguageFixtures(folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const code of Object.keys(LANGUAGES).filter((each) => each !== SOURCE_LANGUAGE)) {
    const units = readCatalogue(readFileSync(join(ROOT, CATALOGUES, `${code}.xlf`), 'utf8'));
    writeFileSync(join(folder, `${code}.json`), JSON.stringify(units));
    if (code !== 'es') continue;
    writeFileSync(join(folder, 'pseudo.json'), JSON.stringify(pseudoOf(units)));
    writeFileSync(join(folder, 'pseudo.js'), scriptOf(pseudoOf(units)));
  }
}
