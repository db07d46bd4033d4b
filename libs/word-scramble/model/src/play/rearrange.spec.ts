import { createDice } from '@parlour/shared/rules';
import { createScrambler } from '../scrambler';
import type { Puzzle } from '../startup/setup';
import { rearrange } from './rearrange';

// The other orders of these letters are "nnoo", "nono", "onno", "onon" and "oonn".
const puzzle: Puzzle = { accepted: ['noon'], scramble: 'nono', points: 100 };

function rearrangements(blocked: string[], shown: string): Set<string> {
  const scrambler = createScrambler('easy', blocked);
  const roll = createDice(1);
  return new Set(Array.from({ length: 100 }, () => rearrange(scrambler, puzzle, shown, roll)));
}

describe('shuffling the letters', () => {
  it('gives an order that is not the one shown, an accepted word or blocked', () => {
    expect(rearrangements(['nno'], 'onon')).toEqual(new Set(['nono', 'oonn']));
  });

  it('keeps the order shown if there is no other', () => {
    expect(rearrangements(['nn', 'onon'], 'nono')).toEqual(new Set(['nono']));
  });

  it('hides no other failure', () => {
    const brokenDice = () => 99;
    const scrambler = createScrambler('easy', []);
    expect(() => rearrange(scrambler, puzzle, 'nono', brokenDice)).toThrow(RangeError);
  });
});
