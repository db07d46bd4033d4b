import { itemAt } from './item-at';

describe('itemAt', () => {
  it('gives an item even if it is falsy', () => {
    expect([0, 1, 2].map((index) => itemAt([0, '', null], index))).toEqual([0, '', null]);
  });

  it.each([-1, 0.5, 2])('names index %d as out of range', (index) => {
    expect(() => itemAt(['a', 'b'], index)).toThrow(`There is no item ${index} among 2.`);
  });
});
