import type { GameRecord } from './progress';
import { continues, hasBegun } from './save';

function record(moves: string, elapsed: number): GameRecord {
  const timed = [...moves].map((move, at) => ({ at, move }));
  return { game: 'darts', rulesVersion: 1, setup: {}, seed: 1, moves: timed, elapsed };
}

describe('a record', () => {
  it.each([
    ['ab', 9, true],
    ['abc', 9, true],
    ['ab', 10, true],
    ['ab', 8, false],
    ['a', 10, false],
    ['axc', 10, false],
  ])('of "%s" at %d ms continues "ab" at 9 ms: %s', (moves, elapsed, expected) => {
    expect(continues(record(moves, elapsed), record('ab', 9))).toBe(expected);
  });

  it('does not continue one whose moves were made at other times', () => {
    const slower = { ...record('a', 10), moves: [{ at: 5, move: 'a' }] };
    expect(continues(slower, record('a', 9))).toBe(false);
  });

  it('has begun once a move is made or time is spent', () => {
    expect([record('', 0), record('a', 0), record('', 1)].map(hasBegun)).toEqual([
      false,
      true,
      true,
    ]);
  });
});
