import { boardAfter } from './board';

function rowsAfter(landings: number[]) {
  const values = boardAfter(landings).map(({ value }) => value);
  return values.join('').match(/.{5}/g);
}

describe('the board', () => {
  it('is worth 1 on the outer ring, 2 on the inner ring and 3 at the centre', () => {
    expect(rowsAfter([])).toEqual(['11111', '12221', '12321', '12221', '11111']);
  });

  it('shows a P in place of the number on each square that has a penny', () => {
    expect(rowsAfter([1, 12, 24])).toEqual(['1P111', '12221', '12P21', '12221', '1111P']);
  });

  it('marks as chosen only the squares that have a penny', () => {
    const chosen = boardAfter([12, 0]).flatMap((square, index) => (square.chosen ? [index] : []));
    expect(chosen).toEqual([0, 12]);
  });

  it('stays as it is when a penny lands on a square already taken', () => {
    expect(boardAfter([6, 7, 6])).toEqual(boardAfter([6, 7]));
  });
});
