import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import {
  BANANA_TIME,
  BANANAS_TO_WIN,
  GAME_TIME,
  type Chase,
  type Direction,
} from '@parlour/monkey-banana/model';
import { counted, type Outcome } from '@parlour/shared/rules';
import { Countdown, EndBanner, Icon, Stat } from '@parlour/shared/ui';
import { DirectionPad } from './direction-pad';
import { JungleField } from './jungle-field';
import { KeyListener } from './key-listener';
import { SwipeListener } from './swipe-listener';

/** The score panel above the field, and every way of steering: keys, swipes and a pad. */
@Component({
  selector: 'pl-monkey-banana-play',
  imports: [
    Countdown,
    DirectionPad,
    EndBanner,
    Icon,
    JungleField,
    KeyListener,
    Stat,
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
  /** True until "Play" has started the clocks. */
  readonly isWaiting = input.required<boolean>();
  readonly playPressed = output();
  readonly pressed = output<Direction>();
  readonly lifted = output<Direction>();
  readonly continued = output();

  protected readonly goal = BANANAS_TO_WIN;
  protected readonly gameTime = GAME_TIME;
  protected readonly bananaTime = BANANA_TIME;
  protected readonly eaten = computed(() => counted(this.chase().score, 'banana'));
}
