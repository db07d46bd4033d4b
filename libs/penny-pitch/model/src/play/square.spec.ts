import { Square } from './square';

describe('a square', () => {
  it('is not chosen when it is made from a value alone', () => {
    expect(new Square('2')).toEqual({ value: '2', chosen: false });
  });

  it('can be made from a value and a flag', () => {
    expect(new Square('P', true)).toEqual({ value: 'P', chosen: true });
  });

  it.each([true, false])('gives changed copies and stays as it was (chosen: %s)', (chosen) => {
    const square = new Square('2', chosen);
    expect(square.withValue('P')).toStrictEqual(new Square('P', chosen));
    expect(square.withChosen(!chosen)).toStrictEqual(new Square('2', !chosen));
    expect(square).toEqual({ value: '2', chosen });
  });

  it('has a text form that shows both fields', () => {
    expect(String(new Square('3'))).toBe('Square(3, not chosen)');
    expect(String(new Square('P', true))).toBe('Square(P, chosen)');
  });
});
