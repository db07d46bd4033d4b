import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
  untracked,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { Icon, Shortcut } from '@parlour/shared/controls';
import { charactersOf } from '@parlour/shared/rules';
import { LIST_LIMITS, puzzleOf, withMarks, type Round } from '@parlour/word-scramble/model';
import { Clue } from '../board/clue';
import { TileWord } from '../tiles/tile-word';
import { spellOut } from '../wording';

/** A word under a cover, and a plain field, which gives away neither its length nor its marks. */
@Component({
  selector: 'pl-dictation-board',
  imports: [Clue, Icon, Shortcut, TileWord],
  templateUrl: './dictation-board.html',
  styleUrl: './dictation-board.css',
  host: { class: 'word-board' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DictationBoard {
  readonly round = input.required<Round>();
  /** The answer that the player had begun before this screen opened. */
  readonly begun = input.required<string | null>();
  readonly written = output<string>();
  readonly answered = output<string>();

  protected readonly room = 2 * LIST_LIMITS.word;
  protected readonly spellOut = spellOut;
  protected readonly puzzle = computed(() => puzzleOf(this.round()));
  private readonly placed = computed(() => this.round().placed);
  /** Each word comes covered, and typing covers it again. */
  protected readonly isLooking = linkedSignal({ source: this.puzzle, computation: () => false });

  private readonly field = viewChild.required<ElementRef<HTMLInputElement>>('field');

  constructor() {
    let isFirst = true;
    afterRenderEffect(() => {
      const hinted = withMarks(charactersOf(this.puzzle().scramble), this.placed()).toLowerCase();
      const start = this.placed().length > 0 ? hinted : '';
      this.field().nativeElement.value = (isFirst ? untracked(this.begun) : null) ?? start;
      isFirst = false;
    });
  }

  /** The answer so far. */
  typed(): string[] {
    return charactersOf(this.field().nativeElement.value);
  }

  /** Stands in for Backspace. */
  deleteLetter(): void {
    const text = this.typed().slice(0, -1).join('');
    this.field().nativeElement.value = text;
    this.written.emit(text);
  }

  /** Stands in for Enter. If the answer is wrong, typing replaces it. */
  check(): void {
    const field = this.field().nativeElement;
    this.isLooking.set(false);
    this.answered.emit(field.value);
    if (field.matches(':focus')) field.select();
  }

  /** Makes the next key part of the answer. */
  focus(): void {
    this.field().nativeElement.focus();
  }

  protected look(): void {
    this.isLooking.update((isLooking) => !isLooking);
    if (!this.isLooking()) this.focus();
  }

  /** A held Enter is one answer, and a digit or a mark of the word is no shortcut. */
  protected pressKey(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.repeat || event.isComposing)) event.preventDefault();
    const word = this.puzzle().scramble;
    if (/^\p{N}$/u.test(event.key) ? /\p{N}/u.test(word) : word.includes(event.key)) {
      event.stopPropagation();
    }
  }
}
