import type { GameResult } from '@parlour/shared/rules';
import Papa from 'papaparse';

/** The byte-order mark makes spreadsheets read the file as UTF-8. */
export const CSV_HEADER =
  '\uFEFFgame,options,player,result,score,summary,seconds,seed,seeding,finished,owner,day,match,details\r\n';

/** The columns of free text, which may hold a separator of any spreadsheet's. */
const QUOTED = [
  true,
  true,
  true,
  false,
  false,
  true,
  false,
  false,
  false,
  false,
  true,
  false,
  true,
  true,
];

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

/** A result's options, its outcome, the present name of its player and any details, in words. */
export interface ResultWords {
  readonly options: string;
  readonly summary: string;
  readonly owner: string;
  readonly details: string;
}

/** One result as a line of RFC 4180 CSV, with an apostrophe before whatever would not stay text. */
export function csvLine(
  { record, player, outcome, seeding, finishedAt, day, seat }: GameResult,
  { options, summary, owner, details }: ResultWords,
): string {
  const cells = [
    text(record.game),
    text(options),
    nameCell(player),
    outcome.result,
    outcome.score,
    text(summary),
    record.elapsed / 1000,
    record.seed,
    seeding,
    new Date(finishedAt).toISOString(),
    nameCell(owner),
    day ?? '',
    text(seat?.matchId ?? ''),
    text(details),
  ];
  return `${Papa.unparse([cells], { quotes: QUOTED })}\r\n`;
}

function nameCell(name: string): string {
  return text(VALUE.test(name) ? `'${name}` : name);
}

function text(value: string): string {
  return value.replace(FORMULA, "$1'");
}
