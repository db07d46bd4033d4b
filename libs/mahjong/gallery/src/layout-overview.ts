import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { sumOf, type LayoutTally, type Tally } from '@parlour/mahjong/layouts';
import { nameOfLayout } from '@parlour/mahjong/view';
import { PlayerName } from '@parlour/shared/controls';
import { language } from '@parlour/shared/wording';
import { describeTime } from './best-time';

interface Row {
  readonly name: string;
  readonly won: string;
  readonly rate: string;
  readonly best: string;
}

/** A player's win rate, which unfolds into their games, wins and best time on each layout. */
@Component({
  selector: 'pl-layout-overview',
  imports: [PlayerName],
  templateUrl: './layout-overview.html',
  styleUrl: './layout-overview.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LayoutOverview {
  readonly player = input.required<string>();
  readonly tallies = input.required<ReadonlyMap<string, LayoutTally>>();

  protected readonly total = computed(() => rowOf('', sumOf([...this.tallies().values()])));
  protected readonly rows = computed(() =>
    Array.from(this.tallies().values(), (tally) =>
      rowOf(tally.layout ? nameOfLayout(tally.layout) : $localize`Dailies`, tally),
    ),
  );
}

function rowOf(name: string, { games, wins, best }: Tally): Row {
  return {
    name,
    won: $localize`${wins}:wins: of ${games}:games:`,
    rate: (wins / games).toLocaleString(language(), { style: 'percent' }),
    best: best ? describeTime(best) : '–',
  };
}
