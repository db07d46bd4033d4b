import { percentile } from '../statistics';
import { homeTimes } from './household';
import { inLab, type Lab } from './lab';
import { firstBoard, firstScreen, weightToBoard } from './loading';
import { heapOverGames } from './memory';
import { mahjongOnBlock, PLAYERS } from './players';
import {
  frameRate,
  idleWork,
  latencyOf,
  latencyOfMachine,
  tilesRedrawn,
  undoAfter,
} from './playing';

/** The parts of the browser benchmark, in the order in which they run. */
export const PARTS = ['load', 'input', 'work', 'heap', 'household'] as const;

/** Names one of `PARTS`. */
export type Part = (typeof PARTS)[number];

const RUNS = Number(process.env['RUNS'] ?? 5);

/** The moves of a cleared Turtle. */
const USUAL_GAME = 72;

const WORK: Readonly<Record<Part, (lab: Lab) => Promise<void>>> = {
  async load(lab) {
    const home = await medianOf(() => firstScreen(lab));
    show('First screen: code, kB', home.code, 140);
    show('First screen: with fonts and pictures, kB', home.all, 175);
    show('First screen: painted, s', home.painted, 1.5);
    show('First screen: app running, s', home.running, 1.5);
    let { shift } = home;
    for (const route of ['mahjong?start=1', 'mahjong'] as const) {
      const board = await medianOf(() => firstBoard(lab, route));
      show(`#/${route}: playable board, s`, board.seconds, 2.5);
      shift += board.shift;
    }
    for (const player of PLAYERS) {
      const weight = await weightToBoard(lab, player);
      show(`${player.id}: home to board, kB`, weight.all, 250);
      shift += weight.shift;
    }
    show('Layout shift, in all', shift, 0);
  },

  async input(lab) {
    const large = { ...mahjongOnBlock(24, 12, 5), name: 'mahjong, 1,440 tiles' };
    const bare = await medianOf(() => latencyOfMachine(lab));
    show('A bare button: input to paint, median ms', bare.median);
    show('A bare button: input to paint, p95 ms', bare.p95);
    let turtle = { median: NaN, p95: NaN };
    for (const player of PLAYERS) {
      const latency = await medianOf(() => latencyOf(lab, player));
      show(`${player.id}: input to paint, median ms`, latency.median, 40);
      show(`${player.id}: input to paint, p95 ms`, latency.p95, 64);
      if (player.id === 'mahjong') turtle = latency;
    }
    const latency = await medianOf(() => latencyOf(lab, large));
    show(`${large.name}: median ms`, latency.median, 3 * turtle.median);
    show(`${large.name}: p95 ms`, latency.p95, 3 * turtle.p95);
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

/** The median of each figure over several runs. */
async function medianOf<Figures extends Record<keyof Figures, number>>(
  run: () => Promise<Figures>,
): Promise<Figures> {
  const first = await run();
  const runs = [first];
  while (runs.length < RUNS) runs.push(await run());
  const names = Object.keys(first) as (keyof Figures)[];
  return Object.fromEntries(
    names.map((name) => [
      name,
      percentile(
        runs.map((each) => each[name]),
        50,
      ),
    ]),
  ) as Figures;
}

function show(label: string, figure: number, most?: number): void {
  const round = (value: number): string => String(Number(value.toPrecision(value < 10 ? 3 : 4)));
  const verdict =
    most === undefined ? '' : `  ${figure <= most ? 'within' : 'MISSES'} ${round(most)}`;
  console.log(`${label.padEnd(50)}${round(figure).padStart(8)}${verdict}`);
}
