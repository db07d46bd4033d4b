import type { MahjongMove } from '../play/move';
import { movesUpTo } from './second-try';

const take: MahjongMove = { kind: 'remove', pair: [0, 1] };
const played = [
  take,
  take,
  take,
  { kind: 'undo', steps: 2 },
  { kind: 'redo' },
  take,
  take,
] as const;
const moves = played.map((move, index) => ({ at: 1000 * (index + 1), move }));

it.each([
  [1, 6],
  [2, 5],
  [3, 4],
  [4, 0],
])(
  'a second try from %i steps ago keeps %i moves, undone ones and all, and is helped',
  (steps, kept) => {
    expect(movesUpTo(moves, steps)).toEqual([
      ...moves.slice(0, kept),
      { at: 1000 * kept, move: { kind: 'advice' } },
    ]);
  },
);
