import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  input,
  linkedSignal,
  output,
  signal,
  untracked,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { charactersOf } from '@parlour/shared/rules';
import { capitalsOf, directionOf, lettersOf, withMarks } from '@parlour/word-scramble/model';
import { AnswerSlots } from '../board/answer-slots';
import { arrange } from '../board/arrangement';
import { typedLetters } from '../tiles/tiles';
import { DOUBLE_TAP } from './single-tap';

/** The field takes the longest built-in word, or a longer one of a list, and as many mistakes. */
const ROOM = 10;

/** "Your answer": a text field that is drawn as a slot for each letter. */
@Component({
  selector: 'pl-answer-field',
  imports: [AnswerSlots],
  templateUrl: './answer-field.html',
  styleUrl: './answer-field.css',
  host: { translate: 'no', '[style.--slots]': 'slots().width', '[style.--lines]': 'slots().rows' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AnswerField {
  /** The scrambled word, which gives the answer its shape. */
  readonly word = input.required<string>();
  readonly language = input<string | null>(null);
  /** A list's word has its spaces and marks in place, so typed ones take no slot. */
  readonly isFromList = input.required<boolean>();
  /** The most letters in a row. */
  readonly columns = input.required<number>();
  /** The letters that hints have placed. Each new list starts the answer again from them. */
  readonly placed = input.required<readonly string[]>();
  readonly isDisabled = input.required<boolean>();
  /** The text with which the field opens, if the player had begun an answer. */
  readonly begun = input.required<string | null>();
  /** The text, after each key or tap. */
  readonly written = output<string>();
  readonly submitted = output<string>();

  /** What the next letter will be added to: after a wrong answer, only the hinted letters. */
  readonly kept = computed(() => (this.isSpent() ? this.placed() : this.typed()));
  /** An answer that is too long gets more slots, so nothing typed is hidden. */
  readonly slots = computed(() => {
    const surplus = this.typed().length - lettersOf(this.word()).length;
    return arrange(this.word(), this.columns(), Math.max(0, surplus));
  });

  /** The letters in the slots. */
  readonly typed = computed(() => this.lettersIn(this.text().trimEnd()));
  protected readonly direction = computed(() => directionOf(this.word()));
  protected readonly maxLength = computed(() => Math.max(ROOM, this.word().length) + ROOM);
  /** The field's selection, in slots. */
  protected readonly caret = signal({ start: 0, end: 0 });

  private readonly text = linkedSignal<readonly string[], string>({
    source: this.placed,
    computation: (placed, previous) =>
      (previous ? null : untracked(this.begun)) ?? this.textOf(placed),
  });
  /** A checked answer stays in view until the next input, or the next move, replaces it. */
  private readonly isSpent = linkedSignal({ source: this.placed, computation: () => false });
  private readonly field = viewChild.required<ElementRef<HTMLInputElement>>('field');
  private enteredAt = -Infinity;

  constructor() {
    // A binding would miss a word that is typed and cleared between two renderings.
    effect(() => {
      const field = this.field().nativeElement;
      if (field.value !== this.text()) field.value = this.text();
      this.followCaret();
    });
  }

  /** Replaces the answer, as a tap on a tile does. */
  writeLetters(letters: readonly string[]): void {
    this.write(this.textOf(letters));
  }

  /** Stands in for Backspace. */
  deleteLetter(): void {
    this.writeLetters(this.typed().slice(0, -1));
  }

  /** Stands in for Enter. */
  check(): void {
    const field = this.field().nativeElement;
    this.submitted.emit(field.value);
    this.isSpent.set(true);
    // If the answer is wrong, typing replaces it and an arrow key keeps it for mending.
    const start = capitalsOf(this.textOf(this.placed()));
    const hinted = capitalsOf(field.value).startsWith(start) ? start.length : 0;
    if (field.matches(':focus')) field.setSelectionRange(hinted, field.value.length);
    this.followCaret();
  }

  /** Makes the next key part of the answer. */
  focus(): void {
    this.field().nativeElement.focus();
  }

  /** Puts an on-screen keyboard away. */
  blur(): void {
    this.field().nativeElement.blur();
  }

  protected write(text: string): void {
    this.text.set(text);
    this.isSpent.set(false);
    this.written.emit(text);
    this.enteredAt = -Infinity;
  }

  protected pressKey(event: KeyboardEvent): void {
    if (event.key === 'Enter') {
      // An Enter that ends an input method's composing, or is held or doubled, is not an answer.
      const isDoubled = event.timeStamp - this.enteredAt < DOUBLE_TAP;
      if (event.isComposing || event.repeat || isDoubled) event.preventDefault();
      else this.enteredAt = event.timeStamp;
    }
    // A digit or a mark that may belong to the word is kept from the shortcuts.
    const isDigit = /^\p{N}$/u.test(event.key) && /\p{N}/u.test(this.word());
    const isMark = /^\p{P}$/u.test(event.key) && this.word().includes(event.key);
    if (isDigit || isMark) event.stopPropagation();
  }

  protected followCaret(): void {
    const { value, selectionStart, selectionEnd } = this.field().nativeElement;
    const slotAt = (offset: number | null): number =>
      this.lettersIn(value.slice(0, offset ?? 0)).length;
    this.caret.set({ start: slotAt(selectionStart), end: slotAt(selectionEnd) });
  }

  private lettersIn(text: string): string[] {
    return this.isFromList() ? typedLetters(text, this.word()) : charactersOf(text);
  }

  /** Until it is whole it ends in a letter, so that Backspace takes one away. */
  private textOf(letters: readonly string[]): string {
    const text = withMarks(charactersOf(this.word()), letters);
    return letters.length < lettersOf(this.word()).length ? text.replace(/[ \p{P}+]+$/u, '') : text;
  }
}
