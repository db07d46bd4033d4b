import type { CDPSession, Page } from 'playwright-core';
import { itemAt } from '@parlour/shared/rules';
import { nextMove, perform } from '../../driving/playwright';
import type { Lab } from './lab';
import { entryFor, mahjongOnBlock, PLAYERS, start, type Player } from './players';

const [EARLY, LATE] = [20, 200];

/** The shortest game of each kind. */
const QUICK: readonly Player[] = PLAYERS.map((player) => {
  if (player.id === 'mahjong') return mahjongOnBlock(1, 4, 1);
  if (player.id !== 'rock-paper-scissors') return player;
  return { ...player, remembered: { ...player.remembered, length: 1 } };
});

/** The JavaScript heap after a collection, in megabytes. */
export interface Heap {
  readonly all: number;
  /** Without compiled code, which V8 goes on adding to for as long as functions keep warming up. */
  readonly data: number;
}

/** The parts of V8's heap snapshot that are read here. Each node is a run of numbers. */
interface Snapshot {
  readonly snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  readonly nodes: number[];
}

/** Plays the five games in turn in one tab, and gives the heap after 20 and after 200. */
export function heapOverGames(lab: Lab): Promise<{ early: Heap; late: Heap }> {
  const stored = Object.fromEntries(QUICK.flatMap((player) => Object.entries(entryFor(player))));
  return lab.visit(
    async (visit) => {
      const { page, devTools } = visit;
      let played = 0;
      async function heapAfter(games: number): Promise<Heap> {
        for (; played < games; played++)
          await playThrough(page, itemAt(QUICK, played % QUICK.length));
        await page.waitForTimeout(2000);
        await devTools.send('HeapProfiler.collectGarbage');
        const { usedSize } = await devTools.send('Runtime.getHeapUsage');
        return { all: usedSize / 1e6, data: (usedSize - (await bytesOfCode(devTools))) / 1e6 };
      }
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await visit.open('');
      return { early: await heapAfter(EARLY), late: await heapAfter(LATE) };
    },
    { stored },
  );
}

async function bytesOfCode(devTools: CDPSession): Promise<number> {
  const chunks: string[] = [];
  const keep = ({ chunk }: { chunk: string }): number => chunks.push(chunk);
  devTools.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await devTools.send('HeapProfiler.takeHeapSnapshot');
  devTools.off('HeapProfiler.addHeapSnapshotChunk', keep);

  const { snapshot, nodes } = JSON.parse(chunks.join('')) as Snapshot;
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [code, size] = [types[0].indexOf('code'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length)
    if (nodes[node] === code) bytes += itemAt(nodes, node + size);
  return bytes;
}

/** From home to the top ten, and home again. */
async function playThrough(page: Page, player: Player): Promise<void> {
  const onward = page.locator('button:text("Continue")');
  await page.locator(`pl-app a[href$="/${player.id}"]`).click();
  await start(page, player);
  await player.prepare?.(page);
  while ((await onward.count()) === 0) await hurry(page, player);
  await onward.press('Enter');
  await page.locator('pl-leaderboard').waitFor();
  await page.keyboard.press('q');
}

async function hurry(page: Page, player: Player): Promise<void> {
  if (player.id === 'penny-pitch') await page.keyboard.press('t');
  else if (player.id === 'mahjong') await perform(page, await nextMove(page, player));
  else if (player.id === 'rock-paper-scissors')
    for (const key of ['1', 't']) await page.keyboard.press(key, { delay: 100 });
  else await skipSeconds(page);
  await page.evaluate(() => probe.painted('body'));
}

/**
 * Puts the page's monotonic clock forward, by less than a game would take for the device's sleep.
 * Escape then pauses, which makes the game read the clock, or resumes after the last such pause.
 */
async function skipSeconds(page: Page): Promise<void> {
  await page.evaluate(() => {
    const now = Performance.prototype.now.bind(performance);
    const ahead = performance.now() - now() + 3500;
    performance.now = () => now() + ahead;
  });
  await page.keyboard.press('Escape');
}
