import { describeMahjongOptions } from './wording';

describe('the options in words', () => {
  it.each([
    ['Turtle', 'classic', 'Turtle, random deal'],
    ['Turtle', 'relaxed', 'Turtle, random deal, Relaxed'],
    ['x'.repeat(3000), 'classic', `${'x'.repeat(40)}…, random deal`],
  ] as const)(
    'name the layout, shortened if need be, the deal and the mode (%#)',
    (name, mode, words) => {
      expect(
        describeMahjongOptions({ layout: { name, places: [] }, dealing: 'random', mode }),
      ).toBe(words);
    },
  );
});
