import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { charactersOf, counted } from '@parlour/shared/rules';
import { Countdown, EndBanner, Icon, Renew, Stat } from '@parlour/shared/ui';
import {
  DIFFICULTIES,
  placedLetters,
  pointsOf,
  pointsOnOffer,
  type Attempt,
  type Round,
} from '@parlour/word-scramble/model';
import { AnswerField } from './answer-field';
import { LetterRack } from './letter-rack';

/** The timer and score, the scrambled word at the centre, and the means of answering it. */
@Component({
  selector: 'pl-word-scramble-play',
  imports: [AnswerField, Countdown, EndBanner, Icon, LetterRack, Renew, Stat],
  templateUrl: './word-scramble-play.html',
  styleUrl: './word-scramble-play.css',
  host: { '(mousedown)': 'keepFocus($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordScramblePlay {
  readonly round = input.required<Round>();
  /** The word on screen, in the order in which to show its letters. */
  readonly letters = input.required<string>();
  /** Play time, in milliseconds. */
  readonly elapsed = input.required<number>();
  readonly refusal = input.required<{ readonly reason: string } | null>();
  readonly answered = output<string>();
  readonly shuffled = output();
  readonly skipped = output();
  readonly hinted = output();
  readonly continued = output();

  protected readonly points = computed(() => pointsOf(this.round()));
  protected readonly onOffer = computed(() => pointsOnOffer(this.round()));
  protected readonly totalTime = computed(
    () => DIFFICULTIES[this.round().setup.difficulty].seconds * 1000,
  );
  protected readonly spelled = computed(() =>
    charactersOf(this.letters().toUpperCase()).join(', '),
  );

  protected readonly placed = computed(() => placedLetters(this.round()));

  protected readonly lastWord = computed(() => {
    const attempt = this.round().attempts.at(-1);
    return attempt ? describeAttempt(attempt) : 'Type the word, or tap its letters.';
  });
  protected readonly commentary = computed(() => {
    const placed = this.placed().join(', ').toUpperCase();
    return (
      [this.refusal()?.reason, placed && `It starts with ${placed}.`].filter(Boolean).join(' ') ||
      this.lastWord()
    );
  });

  /** A click on a button leaves the focus in the answer, so that the next Enter checks it. */
  protected keepFocus(event: MouseEvent): void {
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
  }
}

function describeAttempt({ word, result, points }: Attempt): string {
  const shown = word.toUpperCase();
  if (result === 'solved') return `${shown} is right: ${counted(points, 'point')}.`;
  return result === 'skipped' ? `Skipped. The word was ${shown}.` : `The word was ${shown}.`;
}
