// One small driver for each game and mode. This is the only file that knows their screens.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_SETUP, rockPaperScissorsRules } from '@parlour/rock-paper-scissors/model';
import { BUILD } from '@parlour/tools';
import type { WordList } from '@parlour/word-scramble/model';
import type { Page } from 'playwright-core';
import { button } from './screen';

/** Every game here is dealt from this seed, so that a driver can know how it will go. */
export const SEED = 6;

/** How to play one game in one mode. No position comes twice in a game that a driver plays. */
export interface Game {
  readonly id: string;
  readonly title: string;
  /** Tells it from the game's other drivers. */
  readonly mode?: string;
  readonly isTimed: boolean;
  /** Further parameters of the startup address. */
  readonly query?: string;
  /** The elements whose names and text make up a position. */
  readonly shows: string;
  /** The milliseconds between a key and its move. */
  readonly lag?: number;
  /** Whether every move is the same key, which need not wait for the screen. */
  readonly isOneKey?: boolean;
  /** Whether playing to the end takes too long for a quick test. */
  readonly isLong?: boolean;
  /** Fills in the startup screen, starts, and starts any clock. */
  start(page: Page, player: string): Promise<void>;
  /** Does all of the next move but its last key press, and gives that key. */
  aim(page: Page): Promise<string>;
  /** The most moves that the game can still take. It is infinite if only the clock will end it. */
  movesLeft(page: Page): Promise<number>;
}

const named = (...names: string[]) => names.map((name) => `[aria-label="${name}"]`).join();

/** The numbers in a labelled figure, even under the cover or a dialog. */
async function figures(page: Page, name: string): Promise<number[]> {
  const text = await page.locator(named(name)).textContent();
  return text!.match(/\d+/g)!.map(Number);
}

const figure = async (page: Page, name: string) => (await figures(page, name))[0]!;

const choose = (page: Page, name: string) =>
  page.getByRole('radio', { name, exact: true }).press('Space');

async function startAs(page: Page, player: string, field = 'Name'): Promise<void> {
  await page.getByRole('textbox', { name: field, exact: true }).fill(player);
  await button(page, 'Start').press('Enter');
  await page.waitForURL(/\/play$/);
}

export const pennyPitch: Game = {
  id: 'penny-pitch',
  title: 'Penny Pitch',
  isTimed: false,
  shows: `${named('Total', 'Tosses left')}, main td`,
  isOneKey: true,
  start: startAs,
  async aim(page) {
    await button(page, 'Toss').focus();
    return 'Enter';
  },
  movesLeft: (page) => figure(page, 'Tosses left'),
};

/** It aims every penny at the centre, since an aim is stored only with its toss. */
const aimedPennies: Game = {
  ...pennyPitch,
  mode: 'Aim',
  shows: `${pennyPitch.shows}, ${named('Aim')} :checked`,
  async start(page, player) {
    await choose(page, 'Aim');
    await startAs(page, player);
  },
};

const ROUNDS = 4;

/** A pick for each round that is no tie, since a tie leaves the figures as they were. */
function decisivePicks(): string[] {
  let state = rockPaperScissorsRules.start({ ...DEFAULT_SETUP, length: ROUNDS }, SEED);
  return Array.from({ length: ROUNDS }, () => {
    const pick = state.sealedThrow === 'rock' ? 'paper' : 'rock';
    const verdict = rockPaperScissorsRules.play(state, pick, 0);
    if (verdict.ok) state = verdict.value;
    return pick === 'rock' ? 'Rock' : 'Paper';
  });
}

export const rockPaperScissors: Game = {
  id: 'rock-paper-scissors',
  title: 'Rock Paper Scissors',
  isTimed: false,
  shows: named('Rounds to play', 'Computer'),
  lag: 1140,
  async start(page, player) {
    await page.getByLabel('Number of rounds').fill(String(ROUNDS));
    await startAs(page, player);
  },
  async aim(page) {
    await choose(page, decisivePicks()[ROUNDS - (await this.movesLeft(page))]!);
    await button(page, 'Throw').focus();
    return 'Enter';
  },
  movesLeft: (page) => figure(page, 'Rounds to play'),
};

const FREE_TILES = `${named('Board')} button[aria-pressed]`;

export const mahjong: Game = {
  id: 'mahjong',
  title: 'Mahjong solitaire',
  isTimed: true,
  query: '&layout=sprat',
  shows: `${named('Tiles left')}, ${FREE_TILES}`,
  start: startAs,
  async aim(page) {
    const tiles = page.locator(FREE_TILES);
    const names = await tiles.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel!));
    const kinds = names.map((name) => /flower|season/.exec(name)?.[0] ?? name);
    const first = kinds.findIndex((kind, index) => kinds.lastIndexOf(kind) > index);
    await tiles.nth(first).press('Enter');
    await tiles.nth(kinds.lastIndexOf(kinds[first]!)).focus();
    return 'Enter';
  },
  movesLeft: async (page) =>
    (await figure(page, 'Open pairs')) && (await figure(page, 'Tiles left')) / 2,
};

const FIELD = '[role=img][aria-label^="Field."]';
const SIDE = 17;

function monkeyBanana(mode: 'Classic' | 'Untimed' | 'Endless'): Game {
  const isTimed = mode !== 'Untimed';
  return {
    id: 'monkey-banana',
    title: 'Monkey Banana',
    mode,
    isTimed,
    isLong: !isTimed,
    shows: `${named('Score', 'Steps')}, ${FIELD}`,
    async start(page, player) {
      await choose(page, mode);
      await startAs(page, player);
      if (isTimed) await button(page, 'Play').press('Enter');
    },
    /** The monkey mows the field row by row. */
    async aim(page) {
      const label = await page.locator(FIELD).getAttribute('aria-label');
      const [row, column] = label!.match(/\d+/g)!.map(Number) as [number, number];
      const [key, end] = row % 2 ? ['ArrowRight', SIDE] : ['ArrowLeft', 1];
      if (column !== end) return key;
      return row < SIDE ? 'ArrowDown' : 'ArrowUp';
    },
    movesLeft: async (page) => (isTimed ? Infinity : figure(page, 'Steps')),
  };
}

const endlessMonkey: Game = {
  ...monkeyBanana('Endless'),
  /** The monkey goes round the obstacles as a screen reader would tell it to. */
  async aim(page) {
    const [, first, rest] = /\d+ (\w)(\w+)/.exec((await page.locator('#way').textContent())!)!;
    return `Arrow${first!.toUpperCase()}${rest}`;
  },
};

const sorted = (letters: string) => [...letters.toLowerCase().replace(/\s/g, '')].sort().join('');

function wordScramble(mode: 'Classic' | 'Untimed'): Game {
  const isTimed = mode === 'Classic';
  return {
    id: 'word-scramble',
    title: 'Word Scramble',
    mode,
    isTimed,
    shows: named('Score', 'Word', 'Scrambled word'),
    async start(page, player) {
      // The screen opens on a list if that is what was played last.
      await page.getByRole('link', { name: 'Own word lists' }).waitFor();
      if (await button(page, 'Built-in words').isVisible()) {
        await button(page, 'Built-in words').press('Enter');
      }
      await choose(page, 'Easy');
      await choose(page, mode);
      await startAs(page, player, 'Initials');
    },
    async aim(page) {
      const list = readFileSync(join(BUILD, 'words', 'easy.json'), 'utf8');
      const letters = sorted((await page.locator(named('Scrambled word')).textContent())!);
      const { words } = JSON.parse(list) as WordList;
      const [answer] = words.find(([word]) => sorted(word) === letters)!;
      await page.getByRole('textbox', { name: 'Your answer' }).fill(answer);
      return 'Enter';
    },
    async movesLeft(page) {
      if (isTimed) return Infinity;
      const [word, words] = await figures(page, 'Word');
      return (await figure(page, 'This word')) && words! - word! + 1;
    },
  };
}

/** More than a test solves against the clock. */
const OWN_WORDS = [
  'crab',
  'ice cream',
  'ракушка',
  'lighthouse',
  'crème brûlée',
  'Straße',
  "o'clock",
  'θάλασσα',
  'בית ספר',
  'R2-D2',
];

function wordScrambleList(mode: 'Timed' | 'Untimed'): Game {
  const capitals = (text: string) => sorted(text.toUpperCase().replace(/\p{P}/gu, ''));
  return {
    ...wordScramble(mode === 'Timed' ? 'Classic' : mode),
    mode: `${mode} own list`,
    async start(page, player) {
      await page.getByRole('link', { name: 'Own word lists' }).press('Enter');
      await page.getByRole('textbox', { name: 'Words' }).fill(OWN_WORDS.join('\n'));
      await choose(page, mode);
      await button(page, 'Play').press('Enter');
      await page.waitForURL(/own=/);
      await page.evaluate((seed) => void (location.hash += `&seed=${seed}`), SEED);
      await page.getByText('The seed is fixed').waitFor();
      await startAs(page, player, 'Initials');
    },
    async aim(page) {
      const letters = capitals((await page.locator(named('Scrambled word')).textContent())!);
      const answer = OWN_WORDS.find((word) => capitals(word) === letters)!;
      await page.getByRole('textbox', { name: 'Your answer' }).fill(answer);
      return 'Enter';
    },
  };
}

export const timedMonkey = monkeyBanana('Classic');
export const timedWords = wordScramble('Classic');

/** The five games in their classic modes. */
export const GAMES = [pennyPitch, rockPaperScissors, mahjong, timedMonkey, timedWords];

export const EVERY_MODE = [
  ...GAMES,
  aimedPennies,
  monkeyBanana('Untimed'),
  endlessMonkey,
  wordScramble('Untimed'),
  wordScrambleList('Timed'),
  wordScrambleList('Untimed'),
];
