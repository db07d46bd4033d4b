import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { roundsToPlay, tallyOf, type Match } from '@parlour/rock-paper-scissors/model';
import { Stat } from '@parlour/shared/ui';
import { opponentOf } from '../rivals/cast';
import { describeFormat } from '../wording';

/** Each side's wins, and between them what is left of the match. */
@Component({
  selector: 'pl-scoreboard',
  imports: [Stat],
  templateUrl: './scoreboard.html',
  styleUrl: './scoreboard.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Scoreboard {
  readonly match = input.required<Match>();
  readonly player = input.required<string>();

  protected readonly opponentOf = opponentOf;
  protected readonly tally = computed(() => tallyOf(this.match()));
  protected readonly goal = computed(() => {
    return this.match().setup.format === 'rounds'
      ? { label: $localize`Rounds to go`, value: roundsToPlay(this.match()) }
      : { label: $localize`Playing`, value: describeFormat(this.match().setup) };
  });
}
