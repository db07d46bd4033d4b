import type { Report, ReportRow } from '@parlour/rooms/model';
import { nameOf } from '@parlour/rooms/view';
import { csvOf, nameCell } from '@parlour/shared/csv';
import type { Wording } from '@parlour/shared/wording';

const STATUSES: Readonly<Record<ReportRow['status'], string>> = {
  'not-started': $localize`:status|:not-started`,
  playing: $localize`:status|:playing`,
  finished: $localize`:status|:finished`,
  stopped: $localize`:status|:stopped`,
  incomplete: $localize`:status|:incomplete`,
};

/** A report as CSV, a line for each of its rows, with any columns that its game adds. */
export function reportCsv(
  rows: Report['rows'],
  summarise: Wording,
  further: readonly { heading: string; cells: readonly (string | number)[] }[],
): string {
  const cellsOf = ({ name, status, place, outcome, log }: ReportRow): (string | number)[] => [
    nameCell(nameOf(name)),
    STATUSES[status],
    place ?? '',
    outcome?.score ?? '',
    outcome ? summarise(outcome) : '',
    log.moves.length,
    log.elapsed / 1000,
  ];
  return csvOf([
    [
      $localize`:column|:name`,
      $localize`:column|:status`,
      $localize`:column|:place`,
      $localize`:column|:score`,
      $localize`:column|:summary`,
      $localize`:column|:moves`,
      $localize`:column|:seconds`,
      ...further.map(({ heading }) => nameCell(heading)),
    ],
    ...rows.map((row, index) => [
      ...cellsOf(row),
      ...further.map(({ cells }) => cells[index] ?? ''),
    ]),
  ]);
}
