import { dictionary } from '@zxcvbn-ts/language-fr';
import { cuss } from 'cuss/fr';
import { readLanguage, type LanguageSources } from './language-sources';
import { readPackage } from './sources';

const VERB_ENDINGS = ['e', 'es', 'ent', 'ez', 'ons', 'é', 'ée', 'és', 'ées', 'ais', 'ait', 'ant'];

/** Gathers the French inputs from disk. */
export function readFrench(): LanguageSources {
  return readLanguage({
    code: 'fr',
    accented: 'àâäçéèêëîïôöùûü',
    dictionary: readPackage(require.resolve('an-array-of-french-words')),
    common: dictionary['commonWords-fr'],
    ratings: cuss,
    inflectionsOf,
  });
}

/** The commonest forms of a verb in -er, or else the plural and the feminine. */
function inflectionsOf(word: string): string[] {
  if (word.endsWith('er')) {
    return VERB_ENDINGS.map((ending) => word.slice(0, -2) + ending);
  }
  return word.endsWith('e') ? [`${word}s`] : [`${word}s`, `${word}e`, `${word}es`];
}
