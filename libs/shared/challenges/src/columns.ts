// Like compresses best beside like, so a list of records goes into a link column by column.
// That takes a fifth off a game of Mahjong.

/** The only key of an object that stands for a list of rows. No setup or move has such a key. */
const COLUMNS = '|';

type Row = Readonly<Record<string, unknown>>;

/** JSON data with each list of like rows turned into columns. A field that a row lacks is null. */
export function toColumns(value: unknown): unknown {
  if (!Array.isArray(value)) return isRecord(value) ? mapValues(value, toColumns) : value;
  const rows: readonly unknown[] = value;
  const [first] = rows;
  if (rows.length < 2) return rows.map(toColumns);

  if (
    isList(first) &&
    first.length > 0 &&
    rows.every(isList) &&
    rows.every(({ length }) => length === first.length)
  ) {
    return { [COLUMNS]: first.map((_, index) => toColumns(rows.map((row) => row[index]))) };
  }
  if (rows.every(isRecord) && rows.every(hasValuesOnly)) {
    const keys = [...new Set(rows.flatMap(Object.keys))];
    const columnOf = (key: string): unknown =>
      toColumns(rows.map((row) => (Object.hasOwn(row, key) ? row[key] : null)));
    return { [COLUMNS]: Object.fromEntries(keys.map((key) => [key, columnOf(key)])) };
  }
  return rows.map(toColumns);
}

/**
 * Undoes `toColumns`.
 * @throws TypeError if the columns of a table are not lists of one length.
 */
export function fromColumns(value: unknown): unknown {
  if (isList(value)) return value.map(fromColumns);
  if (!isRecord(value)) return value;
  if (!(COLUMNS in value)) return mapValues(value, fromColumns);

  const table = fromColumns(value[COLUMNS]) as Row;
  const [keys, columns] = [Object.keys(table), Object.values(table)];
  const [first] = columns;
  if (
    !isList(first) ||
    !columns.every(isList) ||
    columns.some(({ length }) => length !== first.length)
  ) {
    throw new TypeError('The columns of a table differ in length.');
  }
  return first.map((_, row) => {
    const cells = columns.map((column) => column[row]);
    if (isList(table)) return cells;
    return Object.fromEntries(
      keys.flatMap((key, index) => (cells[index] === null ? [] : [[key, cells[index]]])),
    );
  });
}

function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

function isRecord(value: unknown): value is Row {
  return typeof value === 'object' && value !== null && !isList(value);
}

/** A null of its own could not be told from a missing field, and an empty row fills no column. */
function hasValuesOnly(row: Row): boolean {
  const values = Object.values(row);
  return values.length > 0 && !values.includes(null);
}

function mapValues(record: Row, change: (value: unknown) => unknown): Row {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}
