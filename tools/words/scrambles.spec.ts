import { shortestOf, showableShare } from './scrambles';

describe('blocked strings', () => {
  it('lose repeats and any string that contains another', () => {
    expect(shortestOf(['grateful', 'rat', 'cat', 'rat', 'tar'])).toEqual(['cat', 'rat', 'tar']);
  });
});

describe('the showable share of shuffles', () => {
  it('leaves out accepted words', () => {
    expect(showableShare(['on', 'no'], [])).toBe(0);
  });

  it('leaves out shuffles that contain a blocked string', () => {
    // Of the 24 orders of four letters, 12 have two given letters side by side, and one is the word.
    expect(showableShare(['lamp'], ['lp', 'pl'])).toBeCloseTo(11 / 24, 1);
  });
});
