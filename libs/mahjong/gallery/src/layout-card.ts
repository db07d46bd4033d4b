import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { Card } from '@parlour/mahjong/layouts';
import { difficultyOf } from '@parlour/mahjong/model';
import { DIFFICULTY_NAMES, LayoutThumbnail } from '@parlour/mahjong/view';
import { countTiles } from '@parlour/mahjong/wording';
import { Icon } from '@parlour/shared/controls';
import { countWins } from '@parlour/shared/wording';
import { describeTime } from './best-time';

let nextId = 0;

/** One layout of the gallery: its preview, the player's record on it, and what can be done with it. */
@Component({
  selector: 'pl-layout-card',
  imports: [Icon, LayoutThumbnail],
  templateUrl: './layout-card.html',
  styleUrl: './layout-card.css',
  host: { role: 'listitem', '[class.marked]': 'isTicked() ?? isChosen()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LayoutCard {
  readonly card = input.required<Card>();
  readonly isChosen = input.required<boolean>();
  /** Whether it is ticked for removal, or null where nothing is being removed. */
  readonly isTicked = input.required<boolean | null>();
  readonly picked = output();
  readonly starred = output();
  readonly edited = output();

  protected readonly id = `layout-card-${nextId++}`;
  protected readonly about = computed(() => {
    const { layout, winRate } = this.card();
    return [
      countTiles(layout.places.length),
      ...(winRate === null ? [] : [DIFFICULTY_NAMES[difficultyOf(winRate)]]),
    ].join(' · ');
  });
  protected readonly record = computed(() => {
    const { wins = 0, best = null } = this.card().tally ?? {};
    if (wins === 0) return $localize`Not won yet`;
    return best
      ? $localize`${countWins(wins)}:wins: · Best ${describeTime(best)}:time:`
      : countWins(wins);
  });
}
