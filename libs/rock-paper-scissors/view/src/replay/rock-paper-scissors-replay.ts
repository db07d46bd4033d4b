import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Match } from '@parlour/rock-paper-scissors/model';
import { Renew } from '@parlour/shared/ui';
import { freshnessOf } from '../ring/freshness';
import { Hands } from '../ring/hands';
import { Scoreboard } from '../ring/scoreboard';
import { RivalCorner } from '../rivals/rival-corner';

/** A recorded match at one moment: the tally and the last hands. A record has no envelopes. */
@Component({
  selector: 'pl-rock-paper-scissors-replay',
  imports: [Hands, Renew, RivalCorner, Scoreboard],
  templateUrl: './rock-paper-scissors-replay.html',
  styleUrl: './rock-paper-scissors-replay.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RockPaperScissorsReplay {
  readonly match = input.required<Match>();
  readonly player = input.required<string>();

  protected readonly isFresh = freshnessOf(this.match);
}
