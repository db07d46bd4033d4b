import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  input,
  linkedSignal,
  output,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { charactersOf } from '@parlour/shared/rules';
import { Icon } from '@parlour/shared/ui';

/** "Your answer", with buttons that stand in for Backspace and Enter. */
@Component({
  selector: 'pl-answer-field',
  imports: [Icon],
  templateUrl: './answer-field.html',
  styleUrl: './answer-field.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AnswerField {
  /** The letters that hints have placed. Each new list starts the answer again from them. */
  readonly placed = input.required<readonly string[]>();
  readonly isDisabled = input.required<boolean>();
  readonly submitted = output<string>();

  /** What the next letter will be added to: after a wrong answer, only the hinted letters. */
  readonly kept = computed(() => (this.isSpent() ? this.placed().join('') : this.text()));

  private readonly text = linkedSignal(() => this.placed().join(''));
  /** A checked answer stays in view until the next input, or the next move, replaces it. */
  private readonly isSpent = linkedSignal({ source: this.placed, computation: () => false });
  private readonly field = viewChild.required<ElementRef<HTMLInputElement>>('field');

  constructor() {
    // A binding would miss a word that is typed and cleared between two renderings.
    effect(() => {
      const field = this.field().nativeElement;
      if (field.value !== this.text()) field.value = this.text();
    });
  }

  /** Adds a letter that was tapped rather than typed. */
  append(letter: string): void {
    this.write(this.kept() + letter);
  }

  /** An Enter that ends an input method's composing, or that is being held, is not an answer. */
  protected pressKey(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.isComposing || event.repeat)) event.preventDefault();
  }

  protected submit(event: Event): void {
    event.preventDefault();
    const field = this.field().nativeElement;
    this.submitted.emit(field.value);
    this.isSpent.set(true);
    // If the answer is wrong, typing replaces it and an arrow key keeps it for mending.
    const hinted = field.value.toLowerCase().startsWith(this.kept()) ? this.kept().length : 0;
    if (field.matches(':focus')) field.setSelectionRange(hinted, field.value.length);
  }

  protected deleteLetter(): void {
    this.write(charactersOf(this.text()).slice(0, -1).join(''));
  }

  protected write(text: string): void {
    this.text.set(text);
    this.isSpent.set(false);
  }
}
