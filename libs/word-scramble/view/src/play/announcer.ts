import { ChangeDetectionStrategy, Component, computed, input, linkedSignal } from '@angular/core';
import { Cue, Shortcut, type CueName } from '@parlour/shared/controls';
import type { Message } from '@parlour/shared/rules';
import { Renew } from '@parlour/shared/ui';
import { countPoints, countSeconds, sentences } from '@parlour/shared/wording';
import { pointsOf, puzzleOf, type Round } from '@parlour/word-scramble/model';
import { spellOut } from '../wording';

/** How many seconds before the end the one warning comes. */
const WARNING = 10;

/** The game for the ear: its sounds, the scramble letter by letter, and one warning of the end. */
@Component({
  selector: 'pl-scramble-announcer',
  imports: [Cue, Renew, Shortcut],
  templateUrl: './announcer.html',
  host: { class: 'visually-hidden' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Announcer {
  readonly round = input.required<Round>();
  /** The word on screen, in the order in which its letters are shown. */
  readonly letters = input.required<string>();
  /** In milliseconds, or null in an untimed round. */
  readonly timeLeft = input.required<number | null>();
  readonly setback = input.required<Message | null>();

  protected readonly warning = WARNING;
  protected readonly isLate = computed(() => (this.timeLeft() ?? Infinity) <= WARNING * 1000);

  protected readonly lastAttempt = computed(() => this.round().attempts.at(-1));
  /** The end of the round has a sound of its own, which is the frame's. */
  protected readonly attemptCue = computed((): CueName | null => {
    if (this.round().isOver) return null;
    return this.lastAttempt()?.result === 'solved' ? 'good' : 'even';
  });

  protected readonly spelled = computed(() => {
    const { setup, attempts, endsAt } = this.round();
    const place =
      endsAt === null &&
      $localize`Word ${attempts.length + 1}:count: of ${setup.puzzles.length}:count2:.`;
    const { clue } = puzzleOf(this.round());
    return sentences(
      place,
      setup.mode !== 'dictation' &&
        $localize`The letters are ${spellOut(this.letters())}:letters:.`,
      clue && $localize`Clue: ${clue}:clue:`,
    );
  });
  /** Each utterance is a new object, so that the same words can be said twice. */
  protected readonly utterance = linkedSignal(() => ({ text: this.spelled() }));

  protected spellAgain(): void {
    const timeLeft = this.timeLeft();
    const clock =
      timeLeft !== null && $localize`${countSeconds(Math.ceil(timeLeft / 1000))}:seconds: left.`;
    const score = countPoints(pointsOf(this.round()));
    this.utterance.set({
      text: sentences(this.spelled(), $localize`${score}:score: so far.`, clock),
    });
  }
}
