import { highestFirst } from './contract';

describe('a figure where more is better', () => {
  it('ranks lower as it grows, and never as the -0 that JSON would lose', () => {
    expect([-2, 0, 30].map(highestFirst)).toStrictEqual([2, 0, -30]);
  });
});
