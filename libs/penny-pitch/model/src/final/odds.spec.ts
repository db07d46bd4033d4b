import { landingsOf } from './odds';

it('sets landings against the share of the board that has each worth, whether or not they scored', () => {
  expect(landingsOf([0, 12, 12].map((square) => ({ square, points: 0 })))).toEqual([
    { points: 1, chance: 16 / 25, count: 1 },
    { points: 2, chance: 8 / 25, count: 0 },
    { points: 3, chance: 1 / 25, count: 2 },
  ]);
});
