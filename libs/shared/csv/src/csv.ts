import Papa from 'papaparse';

/**
 * Where a formula could begin: at the start, or after a separator that some spreadsheets split on.
 * Papa Parse's `escapeFormulae` guards only the start.
 */
const FORMULA = /(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

const MONTH =
  'jan|january|feb|february|mar|march|apr|april|may|june?|july?|aug|august|' +
  'sept?|september|oct|october|nov|november|dec|december';

/** What a spreadsheet would turn into a number, a date or a truth value: "007", "Mar 3", "true". */
const VALUE = new RegExp(String.raw`^(?:\P{L}|(?:true|false)$|(?:${MONTH})\W*\d)`, 'iu');

/** Free text, with an apostrophe before whatever a spreadsheet would take for a formula. */
export function textCell(value: string): string {
  return value.replace(FORMULA, "$1'");
}

/** The same for a name or a word, which must not become a number or a date either. */
export function nameCell(name: string): string {
  return textCell(VALUE.test(name) ? `'${name}` : name);
}

/** A table as a file of RFC 4180 CSV, in which no text becomes a formula. The mark at its start says UTF-8. */
export function csvOf(rows: readonly (readonly (string | number)[])[]): string {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? textCell(cell) : cell)),
  );
  return `\uFEFF${Papa.unparse(cells, { quotes: (cell) => typeof cell === 'string' && cell !== '' })}\r\n`;
}
