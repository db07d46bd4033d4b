import { dictionary } from '@zxcvbn-ts/language-es-es';
import { cuss } from 'cuss/es';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expandHunspell } from './hunspell';
import { readLanguage, type LanguageSources } from './language-sources';

/** Gathers the Spanish inputs from disk. */
export function readSpanish(): LanguageSources {
  // The package exports only a module that awaits its files, so they are read from beside it.
  const folder = dirname(require.resolve('dictionary-es'));
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
  return readLanguage({
    code: 'es',
    accented: 'áéíóúüñ',
    dictionary: expandHunspell(read('index.aff'), read('index.dic')),
    common: dictionary['commonWords-es-es'],
    ratings: cuss,
    inflectionsOf,
  });
}

/** The plural and, for a word in -o, the feminine and its plural. */
function inflectionsOf(word: string): string[] {
  const plural = /[aeiouáéó]$/.test(word) ? `${word}s` : `${word.replace(/z$/, 'c')}es`;
  const stem = word.slice(0, -1);
  return word.endsWith('o') ? [plural, `${stem}a`, `${stem}as`] : [plural];
}
