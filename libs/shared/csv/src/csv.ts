import { language } from '@parlour/shared/wording';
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

type Row = readonly (string | number)[];

/** By language tag. An export asks for every one of its lines. */
const hasDecimalComma: Partial<Record<string, boolean>> = {};

/** Free text, with an apostrophe before whatever a spreadsheet would take for a formula. */
export function textCell(value: string): string {
  return value.replace(FORMULA, "$1'");
}

/** The same for a name or a word, which must not become a number or a date either. */
export function nameCell(name: string): string {
  return textCell(VALUE.test(name) ? `'${name}` : name);
}

/** A table as a file of CSV, in which no text becomes a formula. The mark at its start says UTF-8. */
export function csvOf(rows: readonly Row[]): string {
  const lines = rows.map((row) =>
    lineOf(
      row.map((cell) => (typeof cell === 'string' ? textCell(cell) : cell)),
      row.map((cell) => typeof cell === 'string' && cell !== ''),
    ),
  );
  return `\uFEFF${lines.join('')}`;
}

/**
 * One line of RFC 4180 CSV. Where the player's language and region write 1,5 for one and a half,
 * their spreadsheet expects that, with semicolons between the cells.
 */
export function lineOf(row: Row, quotes: readonly boolean[] = []): string {
  const hasComma = (hasDecimalComma[language()] ??= (1.5).toLocaleString(language()).includes(','));
  const cells = row.map((cell) =>
    typeof cell === 'number' && hasComma ? String(cell).replace('.', ',') : cell,
  );
  return `${Papa.unparse([cells], { quotes: [...quotes], delimiter: hasComma ? ';' : ',' })}\r\n`;
}
