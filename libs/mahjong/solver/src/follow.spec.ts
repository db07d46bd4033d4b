import type { Board, Face, Pair } from '@parlour/mahjong/model';
import { followLine } from './follow';

/** A row of four, and two tiles that lie apart. */
const board = (
  gone: number[],
  faces: Face[] = ['dots-1', 'dots-2', 'dots-2', 'dots-1', 'dots-1', 'dots-1'],
): Board => ({
  places: [0, 2, 4, 6, 10, 14].map((x) => [0, x, 0]),
  faces,
  eliminated: faces.map((_, tile) => gone.includes(tile)),
});
const [ENDS, MIDDLE, LOOSE]: Pair[] = [
  [0, 3],
  [1, 2],
  [4, 5],
];
const LINE = [ENDS, MIDDLE, LOOSE];

describe('an earlier winning line', () => {
  it.each([
    [[], LINE],
    [
      [0, 3],
      [MIDDLE, LOOSE],
    ],
    [
      [4, 5],
      [ENDS, MIDDLE],
    ],
  ])('still wins once %j have gone', (gone, rest) => {
    expect(followLine(board(gone), LINE)).toEqual(rest);
  });

  it.each<[string, Board, Pair[]]>([
    ['its tiles were paired otherwise', board([0, 4]), LINE],
    [
      'the faces have changed',
      board([], ['dots-1', 'dots-2', 'dots-1', 'dots-2', 'dots-1', 'dots-1']),
      LINE,
    ],
    ['it leaves tiles that have come back', board([]), [ENDS, MIDDLE]],
    ['it takes a blocked tile', board([]), [MIDDLE, ENDS, LOOSE]],
    ['it is for a smaller board', board([]), []],
  ])('is of no use if %s', (_, position, line) => {
    expect(followLine(position, line)).toBeNull();
  });
});
