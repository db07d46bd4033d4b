import { lineOf, nameCell, textCell } from '@parlour/shared/csv';
import type { GameResult } from '@parlour/shared/rules';

const COLUMNS =
  'game,options,player,result,score,summary,seconds,seed,seeding,finished,owner,day,match,details';

/** The first line, whose names are for programs too. The byte-order mark makes spreadsheets read the file as UTF-8. */
export const CSV_HEADER = `\uFEFF${lineOf(COLUMNS.split(','))}`;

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

/** A result's options, its outcome, the present name of its player and any details, in words. */
export interface ResultWords {
  readonly options: string;
  readonly summary: string;
  readonly owner: string;
  readonly details: string;
}

/** One result as a line of CSV, with an apostrophe before whatever would not stay text. */
export function csvLine(
  { record, player, outcome, seeding, finishedAt, day, seat }: GameResult,
  { options, summary, owner, details }: ResultWords,
): string {
  const cells = [
    textCell(record.game),
    textCell(options),
    nameCell(player),
    outcome.result,
    outcome.score,
    textCell(summary),
    record.elapsed / 1000,
    record.seed,
    seeding,
    new Date(finishedAt).toISOString(),
    nameCell(owner),
    day ?? '',
    textCell(seat?.matchId ?? ''),
    textCell(details),
  ];
  return lineOf(cells, QUOTED);
}
