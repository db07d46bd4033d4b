import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  untracked,
} from '@angular/core';
import { GAME_TIME, type Chase } from '@parlour/monkey-banana/model';
import { Cue, Renew, type CueName } from '@parlour/shared/ui';
import { survey, tell, type News } from './news';

/** How many seconds before the end the one warning comes. */
const WARNING = 10;

const CUES: Readonly<Record<News['kind'], CueName | null>> = {
  opening: null,
  step: 'tap',
  turn: 'tap',
  meal: 'good',
  escape: 'even',
};

/** The game for the ear: its sounds, and live regions from which it can be played unseen. */
@Component({
  selector: 'pl-announcer',
  imports: [Cue, Renew],
  templateUrl: './announcer.html',
  host: { class: 'visually-hidden' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Announcer {
  readonly chase = input.required<Chase>();
  readonly news = input.required<News>();
  /** Play time, in milliseconds. */
  readonly elapsed = input.required<number>();
  readonly refusal = input.required<{ readonly reason: string } | null>();

  protected readonly warning = WARNING;
  protected readonly isLate = computed(
    () => this.chase().stepsLeft === null && this.secondsLeft() <= WARNING,
  );
  /** The end of the game has a sound of its own, which is the frame's. */
  protected readonly cue = computed(() =>
    this.chase().endedAt === null ? CUES[this.news().kind] : null,
  );
  /** Each utterance is a new object, so that the same words can be said twice. */
  protected readonly utterance = linkedSignal<News, { readonly text: string }>({
    source: this.news,
    computation: (news, previous) => {
      const text = tell(news, untracked(this.chase));
      return text === null && previous ? previous.value : { text: text ?? '' };
    },
  });

  private readonly secondsLeft = computed(() => Math.ceil((GAME_TIME - this.elapsed()) / 1000));

  /** Says where the banana is and how the game stands. */
  survey(): void {
    this.utterance.set({ text: survey(this.chase(), this.secondsLeft()) });
  }
}
