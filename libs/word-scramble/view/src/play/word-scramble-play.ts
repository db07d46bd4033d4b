import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  output,
  viewChild,
} from '@angular/core';
import { EndBanner, Icon, Renew, Shortcut } from '@parlour/shared/ui';
import { placedLetters, type Round } from '@parlour/word-scramble/model';
import { Figures } from '../board/figures';
import { describeAttempt, spellOut } from '../wording';
import { AboveKeyboard } from './above-keyboard';
import { Announcer } from './announcer';
import { WordBoard } from './word-board';

/** The timer and score, the scrambled word at the centre, and the means of answering it. */
@Component({
  selector: 'pl-word-scramble-play',
  imports: [Announcer, EndBanner, Figures, Icon, Renew, Shortcut, WordBoard],
  templateUrl: './word-scramble-play.html',
  styleUrls: [
    '../tiles/materials.css',
    '../board/table.css',
    './controls.css',
    './word-scramble-play.css',
  ],
  hostDirectives: [AboveKeyboard],
  host: { '(pointerdown)': 'takeFocus($event)', '(mousedown)': 'keepFocus($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordScramblePlay {
  readonly state = input.required<Round>();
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

  /** Their keys are digits, so they work in the answer field, unless the word has a digit too. */
  protected readonly helps = [
    { label: 'Shuffle', icon: 'shuffle', key: '1', pressed: this.shuffled },
    { label: 'Hint', icon: 'lightbulb', key: '2', pressed: this.hinted },
    { label: 'Skip', icon: 'skip-forward', key: '3', pressed: this.skipped },
  ];

  protected readonly hasDigit = computed(() => /\p{N}/u.test(this.letters()));

  protected readonly lastWord = computed(() => {
    const attempt = this.state().attempts.at(-1);
    return attempt ? describeAttempt(attempt) : 'Type the word, or tap its letters.';
  });
  protected readonly commentary = computed(() => {
    const placed = spellOut(placedLetters(this.state()).join(''));
    return (
      [this.refusal()?.reason, placed && `It starts with ${placed}.`].filter(Boolean).join(' ') ||
      this.lastWord()
    );
  });

  private readonly wordBoard = viewChild.required(WordBoard);

  /** A finger must not do this, since it would bring up the on-screen keyboard. */
  protected takeFocus({ pointerType }: PointerEvent): void {
    if (pointerType === 'mouse') this.wordBoard().answer().focus();
  }

  /** A click on a button leaves the focus in the answer, so that the next Enter checks it. */
  protected keepFocus(event: MouseEvent): void {
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
  }
}
