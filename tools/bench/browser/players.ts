// Plays each game by real clicks and keys, at about a quick player's pace.
import { mahjong as pairs } from '@parlour/mahjong/driver';
import { timedMonkey } from '@parlour/monkey-banana/driver';
import { pennyPitch } from '@parlour/penny-pitch/driver';
import { rockPaperScissors } from '@parlour/rock-paper-scissors/driver';
import type { Driver } from '@parlour/shared/driver';
import { timedWords } from '@parlour/word-scramble/driver';
import type { Locator, Page } from 'playwright-core';
import { controlOf, look, nextMove } from '../../driving/playwright';

/** The time between two inputs, in milliseconds. */
const BEAT = 250;

/** A driver, and the game on which its moves are timed. */
export interface Player extends Driver {
  /** The game's options, as startup remembers them. */
  readonly remembered?: object;
  /** Whether a link with `start=1` goes straight to the board. */
  readonly dealsAtOnce?: boolean;
  /** Selects what a whole board has, if that is more than a position. */
  readonly board?: string;
  /** Whatever must be done, untimed, before a move can be made. */
  prepare?(page: Page): Promise<void>;
}

/** A button by its exact name. */
export function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name, exact: true });
}

/** Moves the mouse, lets its hover settle, and clicks. Nothing else runs in the page meanwhile. */
async function click(target: Locator): Promise<void> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  const page = target.page();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.waitForTimeout(BEAT / 2);
  await page.mouse.down();
  await page.waitForTimeout(BEAT / 5);
  await page.mouse.up();
  await page.waitForTimeout(BEAT);
}

/** Presses a key as a finger does, and leaves the page alone for a moment. */
export async function tapKey(page: Page, key: string): Promise<void> {
  await page.keyboard.press(key, { delay: BEAT / 5 });
  await page.waitForTimeout(BEAT / 2);
}

/** Makes one move, and says how many interactions it took. */
export async function move(page: Page, player: Player): Promise<number> {
  const inputs = (await nextMove(page, player)).flatMap((step): (Locator | string)[] => {
    if ('key' in step) return [step.key];
    return 'fill' in step ? Array.from(step.text) : [controlOf(page, step)];
  });
  if (inputs.length === 0) throw new Error(`${player.title} has no move left.`);
  for (const input of inputs)
    await (typeof input === 'string' ? tapKey(page, input) : click(input));
  await page.waitForTimeout(player.lag ?? 0);
  return inputs.length;
}

/** Plays on the Turtle, which is the default. */
export const mahjong: Player = {
  ...pairs,
  dealsAtOnce: true,
  board: 'pl-app:has([data-tile]) ~ #tiles-classic > svg',
};

/** Runs against the clock, once it has pressed "Play". */
export const monkeyBanana: Player = {
  ...timedMonkey,
  async prepare(page) {
    if (await page.locator('#prompt').count()) await click(button(page, 'Play'));
  },
};

/** The five games, each set up to last for thirty moves. */
export const PLAYERS: readonly Player[] = [
  {
    ...pennyPitch,
    async prepare(page) {
      if (pennyPitch.movesLeft(await look(page, pennyPitch)) > 5) return;
      await click(button(page, 'Reset'));
      await click(page.getByRole('alertdialog').getByRole('button', { name: 'Reset' }));
    },
  },
  {
    ...rockPaperScissors,
    remembered: { variant: 'classic', format: 'rounds', length: 99 },
    prepare: (page) => page.locator('main [type=submit][aria-disabled=false]').waitFor(),
  },
  mahjong,
  monkeyBanana,
  { ...timedWords, remembered: { mode: 'classic', difficulty: 'easy' } },
];

/** What local storage must hold for "Start" to begin a player's game. */
export function entryFor({ id, remembered }: Player): Record<string, unknown> {
  const options = remembered && { [`parlour.player.guest.${id}.options`]: remembered };
  return { [`parlour.player.guest.${id}.player`]: 'ADA', ...options };
}

/** A Mahjong player on a block of tiles so many wide, deep and high. */
export function mahjongOnBlock(columns: number, rows: number, layers: number): Player {
  const places = Array.from({ length: columns * rows * layers }, (_, tile) => [
    Math.floor(tile / (columns * rows)),
    2 * (tile % columns),
    2 * (Math.floor(tile / columns) % rows),
  ]);
  const layout = { name: 'Block', places };
  return { ...mahjong, remembered: { layout, dealing: 'winnable', mode: 'classic' } };
}

/** Presses "Start" on a game's startup screen, and waits for its board. */
export async function start(page: Page, { shows }: Player): Promise<void> {
  await page.locator('form [type=submit]').click();
  await page.locator(shows).last().waitFor();
}
