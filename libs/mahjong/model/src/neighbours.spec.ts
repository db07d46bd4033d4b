import type { Place } from './layout';
import { pilesUnder } from './neighbours';

describe('the pile under a tile', () => {
  it('is the longest chain beneath it, however many tiles it rests on and however high it floats', () => {
    // prettier-ignore
    const places: Place[] = [[0, 0, 0], [0, 2, 0], [1, 1, 0], [5, 1, 0], [5, 8, 0]];
    expect(pilesUnder(places)).toEqual([0, 0, 1, 2, 0]);
  });
});
