// Times the arcade beside 2048, a page of 12 kB. Each run takes them in turn, so that a machine's
// changes of pace fall on both.
import { itemAt } from '@parlour/shared/rules';
import { percentile } from '../statistics';
import { medianOf, RUNS, show } from './figures';
import { inLab, type Lab } from './lab';
import { coldBoard, load, tapOnCard } from './loading';
import { PLAYERS, tapKey, type Player } from './players';
import { latenciesOf, MOVES, timed } from './playing';

/** The parts of the comparison, in the order in which they run. */
export const RACES = ['load', 'input'] as const;

/** Names one of `RACES`. */
export type Race = (typeof RACES)[number];

const PEER = '2048';
const PEER_BOARD = '.tile-container .tile';
const PEER_KEYS = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];

/** Event Timing comes in steps of so many milliseconds, so a median that is one step behind counts. */
const STEP = 8;

const WORK: Readonly<Record<Race, (ours: Lab, peer: Lab) => Promise<void>>> = {
  async load(ours, peer) {
    for (const player of PLAYERS) {
      const seconds = await medianOf(async () => ({
        ...(await loadOfPeer(peer)),
        cold: (await coldBoard(ours, player, 'block')).seconds,
        withWorker: (await coldBoard(ours, player, 'allow')).seconds,
        tap: await tapOnCard(ours, player),
      }));
      const { id } = player;
      show(`${PEER}: first tiles, s`, seconds.peer);
      show(`${PEER}: tiles with their numbers, s`, seconds.numbered);
      show(`${id}: cold link to a board, ratio`, seconds.cold / seconds.peer, coldTarget(player));
      show(`${id}: the same, to numbered tiles`, seconds.cold / seconds.numbered);
      show(`${id}: with the worker, to without`, seconds.withWorker / seconds.cold, 1.1);
      show(`${id}: card to its screen, ratio`, seconds.tap / seconds.peer, 0.5);
    }
  },

  async input(ours, peer) {
    for (const player of PLAYERS) {
      const [theirs, own]: [number[], number[]] = [[], []];
      for (let run = 0; run < RUNS; run++) {
        theirs.push(...(await latenciesOfPeer(peer)));
        own.push(...(await latenciesOf(ours, player)));
      }
      const [median, p95] = [percentile(theirs, 50), percentile(theirs, 95)];
      const most = Math.max(1.25, (median + STEP) / median);
      show(`${PEER}: input to paint, median ms`, median);
      show(`${PEER}: input to paint, p95 ms`, p95);
      show(`${player.id}: input to paint, median ratio`, percentile(own, 50) / median, most);
      show(`${player.id}: input to paint, p95 ratio`, percentile(own, 95) / p95, 2);
    }
  },
};

/** Prints the arcade's times as ratios to those of the copy of 2048 in a folder. A miss is only shown. */
export function benchPeer(folder: string, races: readonly Race[]): Promise<void> {
  return inLab(
    (peer) =>
      inLab(async (ours) => {
        console.log(`Chromium ${ours.version}`);
        for (const race of races) await WORK[race](ours, peer);
      }),
    folder,
  );
}

function coldTarget({ id }: Player): number {
  return id === 'mahjong' ? 2.8 : 2.4;
}

/** Targets go by its first tiles, though they are blank until their font comes. */
function loadOfPeer(peer: Lab): Promise<{ peer: number; numbered: number }> {
  return peer.visit(async (visit) => {
    const first = await load(visit, '', PEER_BOARD);
    const numbered = await visit.page.evaluate(async () => {
      await document.fonts.load('bold 1em "Clear Sans"');
      return probe.painted('body');
    });
    return { peer: first, numbered: numbered / 1000 };
  });
}

function latenciesOfPeer(peer: Lab): Promise<number[]> {
  return peer.visit(async (visit) => {
    const { page } = visit;
    await visit.open('');
    await page.locator(PEER_BOARD).first().waitFor({ state: 'attached' });
    await page.waitForTimeout(2000);
    await visit.slowDown();
    const durations: number[] = [];
    for (let move = 0; move < MOVES; move++) {
      const key = itemAt(PEER_KEYS, move % PEER_KEYS.length);
      durations.push(...(await timed(page, () => tapKey(page, key).then(() => 1))));
    }
    return durations;
  });
}
