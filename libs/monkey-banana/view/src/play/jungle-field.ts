import { ChangeDetectionStrategy, Component, computed, input, linkedSignal } from '@angular/core';
import {
  BANANAS_TO_WIN,
  FIELD_SIDE,
  type Cell,
  type Chase,
  type Direction,
} from '@parlour/monkey-banana/model';
import { Picture, Renew } from '@parlour/shared/ui';
import { Hedge } from '../scenery/hedge';
import type { News } from './news';

/** The clearing, on which the monkey hops from cell to cell and faces its way. */
@Component({
  selector: 'pl-jungle-field',
  imports: [Hedge, Picture, Renew],
  templateUrl: './jungle-field.html',
  styleUrls: ['./jungle-field.css', './banana.css', './monkey.css'],
  host: {
    role: 'img',
    '[attr.aria-label]': 'label()',
    '[class.still]': 'news().kind === "opening"',
    '[style.--side]': 'side',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class JungleField {
  readonly chase = input.required<Chase>();
  readonly news = input.required<News>();
  /** Whether the banana is about to move elsewhere. */
  readonly isRestless = input.required<boolean>();
  /** How often the player has asked where the banana is. Each time, a ring closes in on it. */
  readonly searches = input.required<number>();

  protected readonly side = FIELD_SIDE;
  protected readonly goal = BANANAS_TO_WIN;
  protected readonly label = computed(() => {
    const { monkey, banana } = this.chase();
    return `Field. Monkey at ${placeOf(monkey.cell)}. Banana at ${placeOf(banana.cell)}.`;
  });

  /** How the last banana went. It outlasts the steps that follow, so that it is seen to the end. */
  protected readonly parting = linkedSignal<News, News | null>({
    source: this.news,
    computation: (news, previous) => {
      if (news.kind === 'meal' || news.kind === 'escape') return news;
      return news.kind === 'opening' ? null : (previous?.value ?? null);
    },
  });

  /** The picture is a side view, so going up or down the monkey keeps the side that it had. */
  protected readonly looks = linkedSignal<Direction, Direction>({
    source: () => this.chase().monkey.facing,
    computation: (facing, previous) =>
      facing === 'left' || facing === 'right' ? facing : (previous?.value ?? 'left'),
  });
}

function placeOf({ row, column }: Cell): string {
  return `row ${row + 1}, column ${column + 1}`;
}
