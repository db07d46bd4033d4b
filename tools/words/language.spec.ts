import type { WordFile } from './database';
import { buildLanguage } from './language';
import type { LanguageSources } from './language-sources';
import type { Offence } from './offence';

function easyFileOf(sources: Partial<LanguageSources>, english: Partial<Offence> = {}): WordFile {
  return buildLanguage(
    {
      dictionary: ['leñas', 'señal', 'lañes', 'lenas'],
      common: ['señal', 'leñas'],
      answers: ['leñas', 'señal'],
      flagged: [],
      offensive: [],
      allowed: [],
      inflectionsOf: (word) => [`${word}s`],
      ...sources,
    },
    { words: [], strings: [], ...english },
  ).easy;
}

describe('choosing puzzles with accents', () => {
  it('makes the commonest listed word the answer, and accepts anagrams with its accents', () => {
    expect(easyFileOf({})).toEqual({ words: [['señal', 'lañes', 'leñas']], blocked: [] });
  });

  it.each(['dictionary', 'common', 'answers'])('asks for nothing that is not in %s', (list) => {
    expect(easyFileOf({ [list]: ['lañes'] }).words).toEqual([]);
  });

  it.each(['lenas', 'lénas', 'lena'])('drops an answer for the offensive word %s', (word) => {
    expect(easyFileOf({ offensive: [word] }).words).toEqual([]);
  });

  it('drops an answer with the letters of an offensive English word', () => {
    expect(easyFileOf({}, { words: ['lanes'] }).words).toEqual([]);
  });

  it('keeps a flagged word that is allowed', () => {
    expect(easyFileOf({ flagged: ['señal'], allowed: ['señal'] })).toEqual(easyFileOf({}));
  });

  it('blocks strings of both languages, without accents', () => {
    expect(easyFileOf({ flagged: ['ñál'] }, { strings: ['sea'] }).blocked).toEqual(['nal', 'sea']);
  });

  it('drops an answer with too few scrambles to show once their accents are gone', () => {
    expect(easyFileOf({}, { strings: ['ns', 'ne', 'na', 'nl'] }).words).toEqual([]);
  });

  it.each([
    [16, 1],
    [17, 0],
  ])('makes of %i anagrams %i entries', (size, entries) => {
    const orders = (letters: string): string[] =>
      letters.length < 2
        ? [letters]
        : [...letters].flatMap((first) =>
            orders(letters.replace(first, '')).map((rest) => first + rest),
          );
    expect(easyFileOf({ dictionary: orders('señal').slice(0, size) }).words).toHaveLength(entries);
  });

  it('refuses a word that is both offensive and allowed', () => {
    expect(() => easyFileOf({ offensive: ['sal'], allowed: ['sal'] })).toThrow('"sal" is in both');
  });
});
