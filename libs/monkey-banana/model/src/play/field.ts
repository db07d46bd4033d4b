/** The field is this many cells each way. */
export const FIELD_SIDE = 17;

/** The four ways in which the monkey can step. */
export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;

/** One of the four arrow keys, or whatever stands in for it. */
export type Direction = (typeof DIRECTIONS)[number];

/** A place on the field, counted from 0 at the top left. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** Every cell, row by row. */
export const CELLS: readonly Cell[] = Array.from({ length: FIELD_SIDE ** 2 }, (_, index) => ({
  column: index % FIELD_SIDE,
  row: Math.floor(index / FIELD_SIDE),
}));

/** What a step in each direction adds to a cell. */
export const OFFSETS: Readonly<Record<Direction, Cell>> = {
  up: { column: 0, row: -1 },
  down: { column: 0, row: 1 },
  left: { column: -1, row: 0 },
  right: { column: 1, row: 0 },
};

/** For each cell, the indexes of those one step away. At an edge, that is the cell itself. */
export const NEIGHBOURS: readonly (readonly number[])[] = CELLS.map((cell) =>
  DIRECTIONS.map((direction) => indexOf(stepFrom(cell, direction))),
);

/** The next cell in a direction, or the same cell where the edge is in the way. */
export function stepFrom({ column, row }: Cell, direction: Direction): Cell {
  const onField = (line: number): number => Math.min(Math.max(line, 0), FIELD_SIDE - 1);
  const offset = OFFSETS[direction];
  return { column: onField(column + offset.column), row: onField(row + offset.row) };
}

/** Cells are compared by place, not by identity. */
export function isSameCell(one: Cell, other: Cell): boolean {
  return one.column === other.column && one.row === other.row;
}

/** Whether a cell is one of some others. */
export function isAmong(cells: readonly Cell[], cell: Cell): boolean {
  return cells.some((other) => isSameCell(other, cell));
}

/** A cell's place in `CELLS`, by which sets and maps know it. */
export function indexOf({ column, row }: Cell): number {
  return row * FIELD_SIDE + column;
}

/** The fewest steps that lead from one cell to the other, with nothing in the way. */
export function stepsBetween(one: Cell, other: Cell): number {
  return Math.abs(one.column - other.column) + Math.abs(one.row - other.row);
}
