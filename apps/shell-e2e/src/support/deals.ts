// Works out from the model what a seed deals, and how to play it.
import { builtInLayouts } from '@parlour/mahjong/layouts';
import {
  clickTile,
  deal,
  endingOf,
  exposedTiles,
  fullBoard,
  type Board,
  type Dealing,
  type Ending,
} from '@parlour/mahjong/model';
import { createDice, itemAt } from '@parlour/shared/rules';

export type Pair = readonly [number, number];

const ATTEMPTS = 500;

/** The board that a seed gives on a built-in layout. */
export function boardOf(id: string, seed: number, dealing: Dealing = 'winnable'): Board {
  const { layout } = builtInLayouts().find((each) => each.id === id)!;
  const setup = deal({ layout, dealing }, seed);
  if (!setup.ok) throw new Error(setup.reason);
  return fullBoard(layout.places, setup.value.faces);
}

/** The pairs that can be taken off now. */
export function openPairs(board: Board): Pair[] {
  const exposed = exposedTiles(board);
  return exposed.flatMap((one, index) =>
    exposed
      .slice(index + 1)
      .filter((other) => clickTile(board, one, other).kind === 'remove')
      .map((other): Pair => [one, other]),
  );
}

/** Plays a board by seeded chance, again and again, until it ends in the way that is wanted. */
export function pairsLeadingTo(ending: Ending, start: Board): Pair[] {
  const roll = createDice(1);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const taken: Pair[] = [];
    let board = start;
    for (let open = openPairs(board); open.length > 0; open = openPairs(board)) {
      const [one, other] = itemAt(open, roll(open.length));
      taken.push([one, other]);
      board = { ...board, eliminated: board.eliminated.with(one, true).with(other, true) };
    }
    if (endingOf(board) === ending) return taken;
  }
  throw new Error(`No game on this board ended as "${ending}".`);
}
