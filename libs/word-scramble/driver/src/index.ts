import {
  figureOf,
  labelled,
  numbersIn,
  textOf,
  type Driver,
  type Load,
  type Step,
} from '@parlour/shared/driver';
import type { WordList } from '@parlour/word-scramble/model';

/** More than a test solves against the clock. */
const OWN_WORDS = [
  'crab',
  'ice cream',
  'ракушка',
  'lighthouse',
  'crème brûlée',
  'straße',
  "o'clock",
  'θάλασσα',
  'בית ספר',
  'r2-d2',
];

function tilesOf(text: string): string {
  return (text.toUpperCase().match(/[^\s\p{P}]/gu) ?? []).sort().join('');
}

/** The built-in word that some letters make, followed by its accepted anagrams. */
export async function answersTo(letters: string, load: Load): Promise<WordList['words'][number]> {
  const tiles = tilesOf(letters);
  for (const difficulty of ['easy', 'medium', 'hard']) {
    const { words } = (await load(`words/${difficulty}.json`)) as WordList;
    const answers = words.find(([word]) => word.length === tiles.length && tilesOf(word) === tiles);
    if (answers) return answers;
  }
  throw new Error(`No built-in word has the letters ${tiles}.`);
}

/** Answers easy words against the clock. */
export const timedWords: Driver = {
  id: 'word-scramble',
  title: 'Word Scramble',
  asksFor: 'Initials',
  mode: 'Classic',
  isTimed: true,
  query: '&own=none',
  options: [
    { press: 'radio', name: 'Easy' },
    { press: 'radio', name: 'Classic' },
  ],
  shows: labelled('Score', 'Scrambled word'),
  async nextMove(sight, load) {
    const letters = textOf(sight, 'Scrambled word');
    const own = OWN_WORDS.find((word) => tilesOf(word) === tilesOf(letters));
    const text = own ?? (await answersTo(letters, load))[0];
    return [{ fill: 'Your answer', text }, { key: 'Enter' }];
  },
  movesLeft: () => Infinity,
};

/** Answers all ten words of a game with no clock. */
export const untimedWords: Driver = {
  ...timedWords,
  mode: 'Untimed',
  isTimed: false,
  options: [
    { press: 'radio', name: 'Easy' },
    { press: 'radio', name: 'Untimed' },
  ],
  shows: labelled('Score', 'Word', 'This word', 'Scrambled word'),
  movesLeft(sight) {
    const [word, words] = numbersIn(textOf(sight, 'Word'));
    return figureOf(sight, 'This word') > 0 ? words - word + 1 : 0;
  },
};

/** The same driver on a list in several alphabets, which it first types in. */
export function onOwnList(driver: Driver): Driver {
  const mode = driver.isTimed ? 'Timed' : 'Untimed';
  const options: Step[] = [
    { press: 'link', name: 'Own word lists' },
    { fill: 'Words', text: OWN_WORDS.join('\n') },
    { press: 'radio', name: mode },
    { press: 'button', name: 'Play' },
  ];
  return { ...driver, mode: `${mode} own list`, options };
}
