import { mahjongRules, type MahjongMove } from '@parlour/mahjong/model';
import { accepted } from '@parlour/shared/testing';
import { narrate } from './narrate';

const places = [0, 2, 4, 6].map((x) => [0, x, 0] as const);

/** What the last of some moves did, on a row of four tiles. */
function told(faces: string[], ...moves: unknown[]): string {
  const setup = { layout: { name: 'Row', places }, dealing: 'random', mode: 'relaxed', faces };
  const states = [mahjongRules.start(setup as never, 0)];
  for (const move of moves) {
    states.push(accepted(mahjongRules.play(states.at(-1)!, move as MahjongMove, 0)));
  }
  return narrate(states.at(-2)!, states.at(-1)!);
}

const OPEN = ['dots-1', 'dots-2', 'dots-2', 'dots-1'];
const DEAD = ['dots-1', 'dots-2', 'dots-1', 'dots-2'];
const take = { kind: 'remove', pair: [0, 3] };
const undo = { kind: 'undo', steps: 1 };

describe('a replay of Mahjong', () => {
  it.each([
    [OPEN, [take], 'Takes the 1 of dots pair. 2 tiles left.'],
    [OPEN, [take, undo], 'Takes back 1 move. 4 tiles left.'],
    [OPEN, [take, undo, { kind: 'redo' }], 'Takes the 1 of dots pair. 2 tiles left.'],
    [OPEN, [{ kind: 'advice' }], 'Asks for advice.'],
    [DEAD, [{ kind: 'shuffle', faces: OPEN }], 'Shuffles the tiles.'],
    [DEAD, [{ kind: 'concede' }], 'Gives up.'],
  ])('tells each kind of move (%#)', (faces, moves, words) => {
    expect(told(faces, ...moves)).toBe(words);
  });
});
