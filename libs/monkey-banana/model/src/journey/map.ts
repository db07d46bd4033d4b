import { itemAt } from '@parlour/shared/rules';
import { OFFSETS, type Cell, type Direction } from '../play/field';
import { LEVELS } from './levels';

/** What a cell is made of. Beyond the map there is only `edge`. */
export type Ground = 'grass' | 'wall' | 'ice' | 'gate' | 'sand' | 'edge';

const GROUNDS: Partial<Record<string, Ground>> = {
  '#': 'wall',
  '~': 'ice',
  G: 'gate',
  ':': 'sand',
  C: 'sand',
};

/** How many cells a level has each way. Levels count from 1. */
export function sideOf(level: number): number {
  return rowsOf(level).length;
}

/** The ground of one of a level's cells. */
export function groundAt(level: number, { row, column }: Cell): Ground {
  const sign = rowsOf(level)[row]?.[column];
  return sign === undefined ? 'edge' : (GROUNDS[sign] ?? 'grass');
}

/** The cells of a level that are drawn with a sign, row by row. */
export function cellsWith(level: number, sign: string): Cell[] {
  return rowsOf(level).flatMap((signs, row) =>
    Array.from(signs).flatMap((each, column) => (each === sign ? { column, row } : [])),
  );
}

/** The next cell in a direction, on the map or off it. */
export function cellBeside({ column, row }: Cell, direction: Direction): Cell {
  return { column: column + OFFSETS[direction].column, row: row + OFFSETS[direction].row };
}

/** Where a level's crabs are after so many steps. Each sets off right or down, and turns where its sand ends. */
export function crabsAt(level: number, steps: number): Cell[] {
  const isSand = (cell: Cell): boolean => groundAt(level, cell) === 'sand';
  const runFrom = (cell: Cell, way: Direction): Cell[] => {
    const next = cellBeside(cell, way);
    return isSand(next) ? [next, ...runFrom(next, way)] : [];
  };
  return cellsWith(level, 'C').map((start) => {
    const behind = [...runFrom(start, 'left'), ...runFrom(start, 'up')].reverse();
    const track = [...behind, start, ...runFrom(start, 'right'), ...runFrom(start, 'down')];
    const round = [...track, ...track.slice(1, -1).reverse()];
    return itemAt(round, (behind.length + steps) % round.length);
  });
}

function rowsOf(level: number): readonly string[] {
  return itemAt(LEVELS, level - 1).rows;
}
