import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Ghost } from '@parlour/monkey-banana/model';
import { PlayerName } from '@parlour/shared/controls';
import { nameOf } from '../wording';
import { GhostFigure } from './ghost-figure';

/** A line of the score panel: whose ghost it is, and how many bananas it has so far. */
@Component({
  selector: 'pl-ghost-score',
  imports: [GhostFigure, PlayerName],
  templateUrl: './ghost-score.html',
  styleUrl: './ghost-score.css',
  host: { role: 'group', '[attr.aria-label]': 'name()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GhostScore {
  readonly ghost = input.required<Ghost>();

  protected readonly name = computed(() => nameOf(this.ghost()));
}
