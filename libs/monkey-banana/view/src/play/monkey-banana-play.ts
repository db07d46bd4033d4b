import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  signal,
} from '@angular/core';
import { FIELD_SIDE, type Chase, type Ghost } from '@parlour/monkey-banana/model';
import { summariseChase } from '@parlour/monkey-banana/wording';
import { Icon, Shortcut } from '@parlour/shared/controls';

import { EndBanner, Picture } from '@parlour/shared/ui';
import { sentences } from '@parlour/shared/wording';
import { Foliage } from '../scenery/foliage';
import { describeRace, describeWay, nameOf } from '../wording';
import { Announcer } from './announcer';
import { DirectionPad } from './direction-pad';
import { GhostScore } from './ghost-score';
import { JungleField } from './jungle-field';
import { KeyListener } from './key-listener';
import { newsOf, openingOf, type News } from './news';
import { ScorePanel } from './score-panel';
import { Steering } from './steering';
import { SwipeListener } from './swipe-listener';
import { TapMark } from './tap-mark';

/** The score panel and the field, with every way of steering: keys, taps, swipes and a pad. */
@Component({
  selector: 'pl-monkey-banana-play',
  imports: [
    Announcer,
    DirectionPad,
    EndBanner,
    Foliage,
    GhostScore,
    Icon,
    JungleField,
    KeyListener,
    Picture,
    ScorePanel,
    Shortcut,
    SwipeListener,
    TapMark,
  ],
  templateUrl: './monkey-banana-play.html',
  styleUrls: ['./jungle.css', './monkey-banana-play.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MonkeyBananaPlay extends Steering<Chase> {
  /** Play time, in milliseconds. */
  readonly elapsed = input.required<number>();

  /** True until "Play" has started the clocks. */
  readonly isWaiting = input.required<boolean>();
  readonly ghost = input<Ghost | null>(null);
  protected readonly side = FIELD_SIDE;

  protected readonly words = {
    play: $localize`Play`,
    restart: $localize`Restart`,
  };
  protected readonly searches = signal(0);
  /** What a screen reader says with the control that first takes the focus. */
  protected readonly briefing = computed(() => {
    const ghost = this.ghost();
    return sentences(
      $localize`Banana: ${describeWay(this.state())}:way:.`,
      ghost && $localize`Racing ${nameOf(ghost)}:name:.`,
    );
  });

  protected readonly news = linkedSignal<Chase, News>({
    source: this.state,
    computation: (chase, previous) =>
      previous ? (newsOf(previous.source, chase) ?? previous.value) : openingOf(chase),
  });

  protected readonly ending = computed(() => {
    const [outcome, ghost] = [this.outcome(), this.ghost()];
    if (!outcome) return null;
    const limit = this.state().stepsLeft === null ? $localize`Time is up` : $localize`Out of steps`;

    return {
      heading: outcome.result === 'win' ? $localize`You win!` : limit,
      detail: sentences(
        $localize`The monkey ate ${summariseChase(outcome)}:result:.`,
        ghost && describeRace(outcome, ghost),
      ),
    };
  });

  /** How far off centre, as a share of the field, the prompt hides neither monkey nor banana. */
  protected readonly promptOffset = computed(() => {
    const { monkey, banana } = this.state();
    const middle = (FIELD_SIDE - 1) / 2;
    const isClear = (rows: number): boolean =>
      [monkey, banana].every(({ cell }) => Math.abs(cell.row - middle - rows) > 2);
    return ([0, -6].find(isClear) ?? 6) / FIELD_SIDE;
  });
}
