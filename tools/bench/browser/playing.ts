import type { Page } from 'playwright-core';
import { nextMove, perform } from '../../driving/playwright';
import { percentile } from '../statistics';
import type { Lab, Visit } from './lab';
import {
  button,
  entryFor,
  mahjong,
  monkeyBanana,
  move,
  start,
  tapKey,
  type Player,
} from './players';

/** How many moves a run times. */
export const MOVES = 30;

/** Event Timing reports nothing quicker than this, in milliseconds. */
const QUICKEST = 16;

/** Runs some work on a game just dealt from a fixed seed. A worker storing files is no part of a move. */
function atTable<Result>(
  lab: Lab,
  player: Player,
  work: (visit: Visit) => Promise<Result>,
): Promise<Result> {
  return lab.visit(
    async (visit) => {
      await visit.open(`${player.id}?seed=6`);
      await start(visit.page, player);
      await player.prepare?.(visit.page);
      await visit.page.waitForTimeout(2000);
      return work(visit);
    },
    { stored: entryFor(player), serviceWorkers: 'block' },
  );
}

/** The milliseconds from input to paint of every interaction in thirty moves, on the slow processor. */
export function latenciesOf(lab: Lab, player: Player): Promise<number[]> {
  return atTable(lab, player, async (visit) => {
    const { page } = visit;
    await visit.slowDown();
    const durations: number[] = [];
    for (let made = 0; made < MOVES; made++) {
      await player.prepare?.(page);
      durations.push(...(await timed(page, () => move(page, player))));
    }
    return durations;
  });
}

/** The frames a second over five seconds of running, and the longest gap between two. */
export function frameRate(lab: Lab): Promise<{ perSecond: number; longest: number }> {
  return atTable(lab, monkeyBanana, async ({ page }) => {
    const watching = page.evaluate(async () => {
      const times = [await new Promise(requestAnimationFrame)];
      while (Math.max(...times) - Math.min(...times) < 5000)
        times.push(await new Promise(requestAnimationFrame));
      return times.slice(1).map((time, index) => time - (times[index] ?? 0));
    });
    for (const key of ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp']) {
      await page.keyboard.press(key, { delay: 1000 });
    }
    const gaps = await watching;
    const seconds = gaps.reduce((sum, gap) => sum + gap) / 1000;
    return { perSecond: gaps.length / seconds, longest: Math.max(...gaps) };
  });
}

/** The timers, frames and CSS animations that run in three seconds after a move and any pause. */
export function idleWork(lab: Lab, player: Player): Promise<number> {
  return atTable(lab, player, async ({ page }) => {
    await move(page, player);
    if (await button(page, 'Pause').count()) await button(page, 'Pause').click();
    await page.waitForTimeout(2000);
    await page.evaluate(() => (probe.callbacks = 0));
    await page.waitForTimeout(3000);
    return page.evaluate(
      () =>
        probe.callbacks +
        document.getAnimations().filter(({ playState }) => playState === 'running').length,
    );
  });
}

/** How many of the Turtle's tiles change in any way as its first pair is removed. */
export function tilesRedrawn(lab: Lab): Promise<number> {
  return atTable(lab, mahjong, async ({ page }) => {
    const changed = await page.evaluateHandle(() => {
      const tiles = new Set<Element | null>();
      const options = { subtree: true, attributes: true, childList: true };
      for (const tile of document.querySelectorAll('[data-tile]')) {
        new MutationObserver(() => tiles.add(tile)).observe(tile, options);
      }
      return tiles;
    });
    await move(page, mahjong);
    return changed.evaluate(({ size }) => size);
  });
}

/** The median milliseconds from "Undo" to the paint, and to the save, with so many moves logged. */
export function undoAfter(lab: Lab, logged: number): Promise<{ paint: number; save: number }> {
  return atTable(lab, mahjong, async (visit) => {
    const { page } = visit;
    await perform(page, await nextMove(page, mahjong));
    for (let move = 1; move < logged; move += 2) {
      for (const key of ['u', 'r']) await page.keyboard.press(key, { delay: 20 });
    }
    await page.waitForTimeout(2000);
    await visit.slowDown();
    const saves = await page.evaluateHandle(() => {
      const [times, channel] = [[] as number[], new BroadcastChannel('parlour')];
      addEventListener('keydown', ({ timeStamp }) => {
        channel.addEventListener('message', () => times.push(performance.now() - timeStamp), {
          once: true,
        });
      });
      return times;
    });
    const paints: number[] = [];
    for (let move = 0; move < MOVES / 2; move++) {
      paints.push(...(await timed(page, () => tapKey(page, 'u').then(() => 1))));
      await tapKey(page, 'r');
    }
    return { paint: percentile(paints, 50), save: percentile(await saves.jsonValue(), 50) };
  });
}

/** The duration of each interaction in some input, which says how many there were. */
export async function timed(page: Page, input: () => Promise<number>): Promise<number[]> {
  await page.evaluate(() => {
    probe.durations.clear();
  });
  const count = await input();
  await page.evaluate(() => probe.painted('body'));
  const slow = await page.evaluate(() => [...probe.durations.values()]);
  return Array.from(
    { length: Math.max(count, slow.length) },
    (_, index) => slow[index] ?? QUICKEST,
  );
}
