import type { Report, ReportRow } from '@parlour/rooms/model';
import { nameOf } from '@parlour/rooms/view';
import { csvOf, nameCell } from '@parlour/shared/csv';
import type { Wording } from '@parlour/shared/wording';

/** A report as CSV, a line for each of its rows, with any columns that its game adds. */
export function reportCsv(
  rows: Report['rows'],
  summarise: Wording,
  further: readonly { heading: string; cells: readonly (string | number)[] }[],
): string {
  const cellsOf = ({ name, status, place, outcome, log }: ReportRow): (string | number)[] => [
    nameCell(nameOf(name)),
    status,
    place ?? '',
    outcome?.score ?? '',
    outcome ? summarise(outcome) : '',
    log.moves.length,
    log.elapsed / 1000,
  ];
  return csvOf([
    [
      'name',
      'status',
      'place',
      'score',
      'summary',
      'moves',
      'seconds',
      ...further.map(({ heading }) => nameCell(heading)),
    ],
    ...rows.map((row, index) => [
      ...cellsOf(row),
      ...further.map(({ cells }) => cells[index] ?? ''),
    ]),
  ]);
}
