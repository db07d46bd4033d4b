import { arrange } from './arrangement';
import { fitBoard } from './fit';

const rowsOf = (phrase: string, columns: number, extra = 0) =>
  arrange(phrase, columns, extra)
    .letters.map(({ row }) => row)
    .join('');

describe('a phrase set in rows', () => {
  it('is centred, with half a place for a mark', () => {
    expect(arrange('A-B', 9)).toEqual({
      letters: [
        { row: 0, x: -0.75 },
        { row: 0, x: 0.75 },
      ],
      marks: [{ mark: '-', row: 0, x: 0 }],
      rows: 1,
      width: 2.5,
    });
  });

  it('runs from the right in Hebrew', () => {
    expect(arrange('אב', 9).letters.map(({ x }) => x)).toEqual([0.5, -0.5]);
  });

  it('breaks between words, and cuts a long word evenly', () => {
    expect(rowsOf('ICE CREAM', 7)).toBe('00011111');
    expect(rowsOf('STRAWBERRY', 7)).toBe('0000011111');
  });

  it('keeps its rows when too many letters are typed', () => {
    expect(rowsOf('ICE CREAM', 7, 4)).toBe('000111111111');
  });
});

describe('the rack', () => {
  it.each([
    ['seaside', 348, 300, 1],
    ['lighthouse', 348, 300, 2],
    ['lighthouse', 348, 110, 1],
    ['lighthouse', 1200, 400, 1],
  ])('sets %s at %i by %i in %i rows', (word, width, height, rows) => {
    expect(fitBoard(word, width, height).rack.rows).toBe(rows);
  });

  it('keeps the longest word within a phone, on tiles of at least 24 pixels', () => {
    const { rack, pitch } = fitBoard('ab'.repeat(15), 330, 200);
    expect(pitch).toBeGreaterThanOrEqual(24);
    expect(rack.width * pitch).toBeLessThan(330);
  });
});
