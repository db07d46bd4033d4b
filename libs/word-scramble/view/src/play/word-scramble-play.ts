import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  untracked,
  output,
  viewChild,
} from '@angular/core';
import { Icon, Shortcut } from '@parlour/shared/controls';
import type { Message } from '@parlour/shared/rules';
import { EndBanner, Renew } from '@parlour/shared/ui';
import { lettersRight, puzzleOf, type Round } from '@parlour/word-scramble/model';
import { describeRefusal } from '@parlour/word-scramble/wording';
import { Figures } from '../board/figures';
import { describeAttempt, describeLetters, spellOut } from '../wording';
import { AboveKeyboard } from './above-keyboard';
import { Announcer } from './announcer';
import { DictationBoard } from './dictation-board';
import { SingleTap } from './single-tap';
import { Voice } from './voice';
import { WordBoard } from './word-board';

/** The timer and score, the scrambled word at the centre, and the means of answering it. */
@Component({
  selector: 'pl-word-scramble-play',
  imports: [
    Announcer,
    DictationBoard,
    EndBanner,
    Figures,
    Icon,
    Renew,
    Shortcut,
    SingleTap,
    WordBoard,
  ],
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
  readonly refusal = input.required<{ readonly reason: Message } | null>();
  /** The answer that the player had begun before this screen opened. */
  readonly typed = input<string | null>(null);
  /** The answer so far, after each key or tap. */
  readonly written = output<string>();
  readonly answered = output<string>();
  readonly shuffled = output();
  readonly skipped = output();
  /** It carries the letters that stand in the answer. */
  readonly hinted = output<string>();
  readonly continued = output();

  private readonly voice = inject(Voice);

  protected readonly words = {
    timeIsUp: $localize`Time is up`,
    noWords: $localize`No words left`,
  };
  protected readonly isDictated = computed(() => this.state().setup.mode === 'dictation');
  /** The language in which a list's word can be heard, or null if it cannot. */
  private readonly language = computed(() => {
    const { setup } = this.state();
    const language = 'list' in setup && setup.language;
    return language && this.voice.speaks(language) ? language : null;
  });
  /** Their keys are digits, so they work in the answer field, unless the word has a digit too. */
  protected readonly helps = computed(() =>
    [
      !this.isDictated() && {
        label: $localize`Shuffle`,
        icon: 'shuffle',
        key: '1',
        act: this.shuffled.emit.bind(this.shuffled),
      },
      { label: $localize`Hint`, icon: 'lightbulb', key: '2', act: this.hint.bind(this) },
      {
        label: $localize`Skip`,
        icon: 'skip-forward',
        key: '3',
        act: this.skipped.emit.bind(this.skipped),
      },
      this.language() !== null && {
        label: $localize`Hear it`,
        icon: 'volume-2',
        key: '5',
        act: this.speak.bind(this),
      },
    ].filter((help) => help !== false),
  );

  /** What was wrong with the last thing that the player did. It is a new object each time. */
  protected readonly setback = computed(() => this.refusal()?.reason ?? this.state().mistake);
  protected readonly inPlace = computed(() => {
    const letters = lettersRight(this.state());
    return letters && describeLetters(letters);
  });

  protected readonly hasDigit = computed(() => /\p{N}/u.test(this.letters()));

  protected readonly lastWord = computed(() => {
    const attempt = this.state().attempts.at(-1);
    return attempt ? describeAttempt(attempt) : '';
  });
  /** What is said of the game's own letters and words, which a browser must not translate. */
  protected readonly news = computed(() => {
    const placed = spellOut(this.state().placed.join(''));
    if (this.inPlace()) return '';
    if (placed) return $localize`It starts with ${placed}:placed:.`;
    return this.setback() ? '' : this.lastWord();
  });
  protected readonly advice = computed(() => {
    const setback = this.setback();
    const reason = setback && describeRefusal(setback);
    if (this.news()) return reason ? `${reason} ` : '';
    if (reason) return reason;
    if (!this.isDictated()) return $localize`Type the word, or tap its letters.`;
    return this.language()
      ? $localize`Hear the word, then type it.`
      : $localize`Look, cover, then type the word.`;
  });

  private readonly wordBoard = viewChild(WordBoard);
  private readonly dictationBoard = viewChild(DictationBoard);
  /** The answer, for the buttons that stand in for Backspace and Enter. */
  protected readonly answer = computed(() => this.wordBoard()?.answer() ?? this.dictationBoard());
  private hasListened = false;

  constructor() {
    // Once a player has asked to hear one word of a dictation, each new one is said as it comes.
    const puzzle = computed(() => puzzleOf(this.state()));
    effect(() => {
      puzzle();
      if (this.hasListened && this.isDictated()) untracked(this.speak.bind(this));
    });
  }

  /** A finger must not do this, since it would bring up the on-screen keyboard. */
  protected takeFocus({ pointerType }: PointerEvent): void {
    if (pointerType === 'mouse') this.answer()?.focus();
  }

  /** A click on a button leaves the focus in the answer, so that the next Enter checks it. */
  protected keepFocus(event: MouseEvent): void {
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
  }

  private hint(): void {
    this.hinted.emit(this.answer()?.typed().join('') ?? '');
  }

  private speak(): void {
    const language = this.language();
    this.hasListened = true;
    if (language) this.voice.say(puzzleOf(this.state()).accepted[0], language);
  }
}
