import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
  signal,
} from '@angular/core';
import { FIELD_SIDE, type Chase, type Direction } from '@parlour/monkey-banana/model';
import type { Outcome } from '@parlour/shared/rules';
import { EndBanner, Icon, Picture, Shortcut } from '@parlour/shared/ui';
import { Foliage } from '../scenery/foliage';
import { describeWay } from '../wording';
import { Announcer } from './announcer';
import { DirectionPad } from './direction-pad';
import { JungleField } from './jungle-field';
import { KeyListener } from './key-listener';
import { newsOf, openingOf, type News } from './news';
import { ScorePanel } from './score-panel';
import { SwipeListener } from './swipe-listener';

/** How long before it moves a banana starts to wobble, in milliseconds. */
const RESTLESS_TIME = 1000;

/** The score panel and the field, with every way of steering: keys, swipes and a pad. */
@Component({
  selector: 'pl-monkey-banana-play',
  imports: [
    Announcer,
    DirectionPad,
    EndBanner,
    Foliage,
    Icon,
    JungleField,
    KeyListener,
    Picture,
    ScorePanel,
    Shortcut,
    SwipeListener,
  ],
  templateUrl: './monkey-banana-play.html',
  styleUrl: './monkey-banana-play.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MonkeyBananaPlay {
  readonly chase = input.required<Chase>();
  /** Play time, in milliseconds. */
  readonly elapsed = input.required<number>();
  readonly outcome = input.required<Outcome | null>();
  readonly refusal = input.required<{ readonly reason: string } | null>();
  /** True until "Play" has started the clocks. */
  readonly isWaiting = input.required<boolean>();
  /** "Play" was pressed, or in an untimed game "Restart". */
  readonly playPressed = output();
  readonly pressed = output<Direction>();
  readonly lifted = output<Direction>();
  readonly continued = output();

  protected readonly searches = signal(0);
  protected readonly way = computed(() => describeWay(this.chase()));

  protected readonly news = linkedSignal<Chase, News>({
    source: this.chase,
    computation: (chase, previous) =>
      previous ? (newsOf(previous.source, chase) ?? previous.value) : openingOf(chase),
  });

  protected readonly isRestless = computed(() => {
    const { banana, endedAt } = this.chase();
    return endedAt === null && (banana.movesAt ?? Infinity) - this.elapsed() <= RESTLESS_TIME;
  });

  /** How far off centre, as a share of the field, the prompt hides neither monkey nor banana. */
  protected readonly promptOffset = computed(() => {
    const { monkey, banana } = this.chase();
    const middle = (FIELD_SIDE - 1) / 2;
    const isClear = (rows: number): boolean =>
      [monkey, banana].every(({ cell }) => Math.abs(cell.row - middle - rows) > 2);
    return ([0, -6].find(isClear) ?? 6) / FIELD_SIDE;
  });
}
