import { percentile } from '../statistics';
import { medianOf, show } from './figures';
import { homeTimes } from './household';
import { inLab, type Lab } from './lab';
import { coldBoard, firstScreen } from './loading';
import { heapOverGames } from './memory';
import { mahjong, mahjongOnBlock, PLAYERS } from './players';
import { frameRate, idleWork, latenciesOf, tilesRedrawn, undoAfter } from './playing';

/** The parts of the browser benchmark, in the order in which they run. */
export const PARTS = ['load', 'input', 'work', 'heap', 'household'] as const;

/** Names one of `PARTS`. */
export type Part = (typeof PARTS)[number];

/** The moves of a cleared Turtle. */
const USUAL_GAME = 72;

const WORK: Readonly<Record<Part, (lab: Lab) => Promise<void>>> = {
  async load(lab) {
    const home = await medianOf(() => firstScreen(lab));
    show('Home: painted, s', home.painted);
    show('Home: app running, s', home.seconds);
    let { shift } = home;
    for (const player of PLAYERS) {
      const board = await medianOf(() => coldBoard(lab, player, 'allow'));
      show(`${player.id}: cold link to a board, s`, board.seconds);
      shift += board.shift;
    }
    show('Layout shift, in all', shift, 0);
  },

  async input(lab) {
    const { turtle, block } = await medianOf(async () => ({
      turtle: percentile(await latenciesOf(lab, mahjong), 50),
      block: percentile(await latenciesOf(lab, mahjongOnBlock(24, 12, 5)), 50),
    }));
    show('mahjong, the Turtle: input to paint, median ms', turtle);
    show('mahjong, 1,440 tiles: input to paint, median ms', block, 3 * turtle);
  },

  async work(lab) {
    const frames = await medianOf(() => frameRate(lab));
    show('monkey-banana: frames a second', frames.perSecond);
    show('monkey-banana: longest frame, ms', frames.longest);
    for (const player of PLAYERS)
      show(`${player.id}: callbacks while idle`, await idleWork(lab, player), 0);
    show('mahjong: tiles changed by removing a pair', await tilesRedrawn(lab));
    for (const logged of [USUAL_GAME, 10 * USUAL_GAME]) {
      const { paint, save } = await undoAfter(lab, logged);
      show(`mahjong, ${logged} moves logged: undo to paint, ms`, paint);
      show(`mahjong, ${logged} moves logged: key to saved, ms`, save);
    }
  },

  async heap(lab) {
    const { early, late } = await heapOverGames(lab);
    show('Heap after 20 games, MB', early.all);
    show('Heap after 200 games, MB', late.all, 1.1 * early.all);
    show('Heap without compiled code, after 20 games, MB', early.data);
    show('Heap without compiled code, after 200 games, MB', late.data, 1.1 * early.data);
  },

  async household(lab) {
    const { alone, crowded } = await homeTimes(lab);
    show('Home, 1 player and 1 result, ms', alone);
    show('Home, 8 players and 10,000 results, ms', crowded);
    show('The ratio', crowded / alone, 1.5);
  },
};

/** Measures the production build in Chromium. A missed target is only shown. */
export function benchBrowser(parts: readonly Part[]): Promise<void> {
  return inLab(async (lab) => {
    console.log(`Chromium ${lab.version}`);
    for (const part of parts) await WORK[part](lab);
  });
}
