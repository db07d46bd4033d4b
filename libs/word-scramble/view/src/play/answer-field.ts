import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  input,
  linkedSignal,
  output,
  signal,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { charactersOf } from '@parlour/shared/rules';

/** Room for the longest word and many mistakes, and no more than the slots can show. */
const MAX_LENGTH = 20;

/** "Your answer": a text field that is drawn as a slot for each letter. */
@Component({
  selector: 'pl-answer-field',
  templateUrl: './answer-field.html',
  styleUrl: './answer-field.css',
  host: { '[style.--slots]': 'slots().length' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AnswerField {
  /** How many letters the word has. */
  readonly length = input.required<number>();
  /** The letters that hints have placed. Each new list starts the answer again from them. */
  readonly placed = input.required<readonly string[]>();
  readonly isDisabled = input.required<boolean>();
  readonly submitted = output<string>();

  /** What the next letter will be added to: after a wrong answer, only the hinted letters. */
  readonly kept = computed(() => (this.isSpent() ? this.placed().join('') : this.text()));
  /** What each slot shows. An answer that is too long gets more slots, so nothing typed is hidden. */
  readonly slots = computed(() => {
    const typed = charactersOf(this.text().trimEnd());
    const length = Math.max(this.length(), typed.length);
    return Array.from({ length }, (_, slot) => typed[slot]?.toUpperCase() ?? '');
  });

  protected readonly maxLength = MAX_LENGTH;
  /** The field's selection, in slots. */
  protected readonly caret = signal({ start: 0, end: 0 });

  private readonly text = linkedSignal(() => this.placed().join(''));
  /** A checked answer stays in view until the next input, or the next move, replaces it. */
  private readonly isSpent = linkedSignal({ source: this.placed, computation: () => false });
  private readonly field = viewChild.required<ElementRef<HTMLInputElement>>('field');

  constructor() {
    // A binding would miss a word that is typed and cleared between two renderings.
    effect(() => {
      const field = this.field().nativeElement;
      if (field.value !== this.text()) field.value = this.text();
      this.followCaret();
    });
  }

  /** Replaces the answer, as typing or a tap on a tile does. */
  write(text: string): void {
    this.text.set(text);
    this.isSpent.set(false);
  }

  /** Stands in for Backspace. */
  deleteLetter(): void {
    this.write(charactersOf(this.text()).slice(0, -1).join(''));
  }

  /** Stands in for Enter. */
  check(): void {
    const field = this.field().nativeElement;
    this.submitted.emit(field.value);
    this.isSpent.set(true);
    // If the answer is wrong, typing replaces it and an arrow key keeps it for mending.
    const hinted = field.value.toLowerCase().startsWith(this.kept()) ? this.kept().length : 0;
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

  /** An Enter that ends an input method's composing, or that is being held, is not an answer. */
  protected pressKey(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.isComposing || event.repeat)) event.preventDefault();
  }

  protected followCaret(): void {
    const { value, selectionStart, selectionEnd } = this.field().nativeElement;
    const slotAt = (offset: number | null): number =>
      charactersOf(value.slice(0, offset ?? 0)).length;
    this.caret.set({ start: slotAt(selectionStart), end: slotAt(selectionEnd) });
  }
}
