import { createDice, shuffled } from '@parlour/shared/rules';
import { cuss as spanishCuss } from 'cuss/es';
import { cuss as frenchCuss } from 'cuss/fr';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { readFrench } from './french';
import { buildLanguage } from './language';
import { judgeOffence } from './offence';
import { readSources } from './sources';
import { readSpanish } from './spanish';

const english = judgeOffence(readSources());

// The profanity packages are read and the letters compared afresh, so as not to trust the builder.
const packaged = (file: string): string[] =>
  JSON.parse(readFileSync(require.resolve(file), 'utf8'));
const bare = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '');
const sorted = (word: string) => [...word].sort().join('');
const count = (word: string, letter: string) => word.split(letter).length - 1;
const fitsIn = (word: string, text: string) =>
  [...text].every((letter) => word.includes(letter) && count(word, letter) >= count(text, letter));

const STRONGEST_ENGLISH = ['ass', 'bitch', 'cunt', 'fuck', 'nazi', 'nigger', 'rape', 'sex', 'shit'];

describe.each([
  {
    code: 'es',
    read: readSpanish,
    ratings: spanishCuss,
    alphabet: /^[a-záéíóúüñ]+$/,
    anagrams: [
      ['amor', 'ramo', 'mora'],
      ['alegría', 'galería'],
      ['gato', 'gota'],
    ],
    puzzles: ['árbol', 'niño', 'leche', 'corazón', 'cigüeña', 'mariposa', 'murciélago'],
    absent: ['arbol', 'corazon', 'matar', 'cerveza', 'coger', 'concha', 'cono', 'john', 'okay'],
    neverAsked: ['gatos', 'comas', 'tocan', 'amiga', 'vino'],
  },
  {
    code: 'fr',
    read: readFrench,
    ratings: frenchCuss,
    alphabet: /^[a-zàâäçéèêëîïôöùûü]+$/,
    anagrams: [
      ['chien', 'niche'],
      ['image', 'magie'],
      ['récit', 'écrit'],
    ],
    puzzles: ['école', 'forêt', 'chat', 'garçon', 'château', 'éléphant', 'grenouille'],
    absent: ['ecole', 'foret', 'tuer', 'bière', 'chatte', 'coeur', 'cœur', 'john', 'cool'],
    neverAsked: ['avons', 'pains', 'grande', 'trouve'],
  },
])('the $code database', ({ code, read, ratings, alphabet, ...examples }) => {
  const sources = read();
  const database = buildLanguage(sources, english);
  const entries = Object.values(database).flatMap((file) => file.words);
  const answers = entries.map(([answer]) => answer);
  const accepted = new Set(entries.flat());
  const denied = [
    ...packaged(`naughty-words/${code}.json`),
    ...Object.keys(ratings).filter((word) => ratings[word] !== 0),
    ...sources.offensive,
  ]
    .map((word) => word.toLowerCase())
    .filter((word) => !sources.allowed.includes(word))
    .map(bare)
    .concat(STRONGEST_ENGLISH);

  describe.each([
    ['easy', [4, 5]],
    ['medium', [6, 7]],
    ['hard', [8, 9, 10]],
  ] as const)('%s file', (difficulty, lengths) => {
    const { words, blocked } = database[difficulty];
    const letters = words.map(([answer]) => bare(answer));
    const isPossible = (text: string) => letters.some((word) => fitsIn(word, text));

    it('has at least 600 entries of at most 16 words, in under 12 kB gzipped', () => {
      expect(words.length).toBeGreaterThanOrEqual(600);
      expect(words.filter((entry) => entry.length > 16)).toEqual([]);
      expect(gzipSync(JSON.stringify(database[difficulty])).length).toBeLessThan(12_000);
    });

    it(`has lower-case, composed words of ${lengths.join(', ')} letters`, () => {
      expect(new Set(words.flat().map((word) => word.length))).toEqual(new Set(lengths));
      expect(words.flat().join('')).toMatch(alphabet);
    });

    it('never uses the same letters twice', () => {
      expect(new Set(words.map(([answer]) => sorted(answer))).size).toBe(words.length);
    });

    it('blocks every denied word that its letters could show, without accents', () => {
      const unblocked = denied.filter((word) => !blocked.some((text) => word.includes(text)));
      expect(unblocked.filter(isPossible)).toEqual([]);
      expect(blocked.join('')).toMatch(/^[a-z]+$/);
    });

    it('blocks nothing that cannot occur or is already covered', () => {
      const isCovered = (text: string) =>
        blocked.filter((other) => text.includes(other)).length > 1;
      expect(blocked.filter((text) => !isPossible(text) || isCovered(text))).toEqual([]);
    });

    it('can show at least a quarter of the shuffles of every entry', () => {
      const roll = createDice(2024);
      const cramped = words.filter((entry) => {
        const showable = Array.from({ length: 100 }, () => shuffled([...entry[0]], roll).join(''))
          .filter((scramble) => !entry.includes(scramble))
          .map(bare)
          .filter((scramble) => !blocked.some((text) => scramble.includes(text)));
        return showable.length < 25;
      });
      expect(cramped).toEqual([]);
    });
  });

  it.each(examples.anagrams.map((words) => [words]))('accepts %j for one another', (anagrams) => {
    expect(entries).toContainEqual(expect.arrayContaining(anagrams));
  });

  it("accepts exactly the dictionary's anagrams, accents included", () => {
    const puzzles = new Set(answers.map(sorted));
    const anagrams = sources.dictionary.filter(
      (word) => word.length <= 10 && puzzles.has(sorted(word)),
    );
    expect(entries.flat().sort()).toEqual([...new Set(anagrams)].sort());
    expect(entries.filter((entry) => new Set(entry.map(sorted)).size > 1)).toEqual([]);
  });

  it.each(examples.puzzles)('sets %s as a puzzle', (word) => {
    expect(answers).toContain(word);
  });

  it.each(examples.absent)('leaves %s out', (word) => {
    expect(accepted.has(word)).toBe(false);
  });

  it.each(examples.neverAsked)('accepts %s without ever asking for it', (word) => {
    expect(accepted.has(word)).toBe(true);
    expect(answers).not.toContain(word);
  });

  it('has no answer with the letters of a denied word, accents aside', () => {
    const spoiled = new Set(denied.map(sorted));
    expect(answers.filter((answer) => spoiled.has(sorted(bare(answer))))).toEqual([]);
  });

  it('asks only for what is in answers.txt, which lists only common, real words', () => {
    const [listed, real, common] = [
      new Set(sources.answers),
      new Set(sources.dictionary),
      new Set(sources.common),
    ];
    expect(answers.filter((word) => !listed.has(word))).toEqual([]);
    expect(sources.answers.filter((word) => !real.has(word) || !common.has(word))).toEqual([]);
  });

  it('is the same every time it is built', () => {
    expect(JSON.stringify(buildLanguage(sources, english))).toBe(JSON.stringify(database));
  });
});
