import { ChangeDetectionStrategy, Component, computed, input, linkedSignal } from '@angular/core';
import {
  FIELD_SIDE,
  hasWon,
  type Cell,
  type Chase,
  type Ghost,
} from '@parlour/monkey-banana/model';
import { countObstacles } from '@parlour/monkey-banana/wording';
import { Picture, Renew } from '@parlour/shared/ui';
import { decimal } from '@parlour/shared/wording';
import { Hedge } from '../scenery/hedge';
import { GhostFigure } from './ghost-figure';
import { sideSignal } from './looks';
import type { News } from './news';
import { Obstacles } from './obstacles';

/** How long before it moves a banana starts to wobble, in milliseconds. */
const RESTLESS_TIME = 1000;

/** The clearing, on which the monkey hops from cell to cell and faces its way. */
@Component({
  selector: 'pl-jungle-field',
  imports: [GhostFigure, Hedge, Obstacles, Picture, Renew],
  templateUrl: './jungle-field.html',
  styleUrls: ['./jungle-field.css', './banana.css', './monkey.css', './ghost.css'],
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
  /** Play time, in milliseconds. */
  readonly elapsed = input.required<number>();
  readonly ghost = input<Ghost | null>(null);
  /** How often the player has asked where the banana is. Each time, a ring closes in on it. */
  readonly searches = input(0);

  protected readonly decimal = decimal;
  protected readonly side = FIELD_SIDE;
  protected readonly hasWon = computed(() => hasWon(this.chase()));
  protected readonly isRestless = computed(() => {
    const { banana, endedAt } = this.chase();
    return endedAt === null && (banana.movesAt ?? Infinity) - this.elapsed() <= RESTLESS_TIME;
  });

  protected readonly label = computed(() => {
    const { monkey, banana, obstacles } = this.chase();
    const growth = obstacles.length > 0 ? ` ${countObstacles(obstacles.length)}.` : '';
    return (
      $localize`Field. Monkey at ${placeOf(monkey.cell)}:monkey:. Banana at ${placeOf(banana.cell)}:banana:.` +
      growth
    );
  });

  /** How the last banana went. It outlasts the steps that follow, so that it is seen to the end. */
  protected readonly parting = linkedSignal<News, News | null>({
    source: this.news,
    computation: (news, previous) => {
      if (news.kind === 'meal' || news.kind === 'escape') return news;
      return news.kind === 'opening' ? null : (previous?.value ?? null);
    },
  });

  protected readonly looks = sideSignal(() => this.chase().monkey.facing);
  protected readonly ghostLooks = sideSignal(() => this.ghost()?.facing);
}

function placeOf({ row, column }: Cell): string {
  return $localize`row ${row + 1}:row:, column ${column + 1}:column:`;
}
