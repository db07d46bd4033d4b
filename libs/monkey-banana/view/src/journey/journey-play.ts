import {
  ChangeDetectionStrategy,
  Component,
  computed,
  linkedSignal,
  untracked,
} from '@angular/core';
import { sideOf, type Journey } from '@parlour/monkey-banana/model';
import { describeRefusal, summariseChase } from '@parlour/monkey-banana/wording';
import { Cue, Icon, Shortcut, type CueName } from '@parlour/shared/controls';
import { EndBanner, Picture, Renew } from '@parlour/shared/ui';
import { sentences } from '@parlour/shared/wording';
import { DirectionPad } from '../play/direction-pad';
import { KeyListener } from '../play/key-listener';
import { Steering } from '../play/steering';
import { SwipeListener } from '../play/swipe-listener';
import { TapMark } from '../play/tap-mark';
import { Foliage } from '../scenery/foliage';
import { describeBar, describePlace, describeStep, survey, tipOf } from './commentary';
import { LevelField } from './level-field';
import { LevelPanel } from './level-panel';

const CUES: Readonly<Record<Journey['last'], CueName | null>> = {
  start: null,
  step: 'tap',
  meal: 'good',
  key: 'coin',
  pinch: 'bad',
};

/** One level of the journey, with a tip, every way of steering, and all of it in words. */
@Component({
  selector: 'pl-journey-play',
  imports: [
    Cue,
    DirectionPad,
    EndBanner,
    Foliage,
    Icon,
    KeyListener,
    LevelField,
    LevelPanel,
    Picture,
    Renew,
    Shortcut,
    SwipeListener,
    TapMark,
  ],
  templateUrl: './journey-play.html',
  styleUrls: ['../play/jungle.css', '../play/monkey-banana-play.css', './journey-play.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class JourneyPlay extends Steering<Journey> {
  protected readonly summarise = summariseChase;
  protected readonly words = { won: $localize`Level done!`, lost: $localize`Worn out` };
  protected readonly side = computed(() => sideOf(this.state().level));
  protected readonly cue = computed(() => (this.outcome() ? null : CUES[this.state().last]));
  protected readonly briefing = computed(() =>
    sentences(tipOf(this.state().level), survey(this.state())),
  );

  /** What is in the way, or else the level's tip. */
  protected readonly note = computed(() => {
    const [refusal, tap] = [this.refusal(), this.tap()];
    if (tap?.isBarred) return describeBar(this.state(), tap.goal);
    return refusal ? describeRefusal(refusal.reason) : tipOf(this.state().level);
  });

  /** Each utterance is a new object, so that the same words can be said twice. */
  protected readonly utterance = linkedSignal<number, { readonly text: string }>({
    source: computed(() => this.state().steps),
    computation: () => {
      const journey = untracked(this.state);
      return {
        text:
          journey.last === 'start' ? '' : sentences(describeStep(journey), describePlace(journey)),
      };
    },
  });

  protected survey(): void {
    this.utterance.set({ text: survey(this.state()) });
  }
}
