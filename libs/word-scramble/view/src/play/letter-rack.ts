import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { charactersOf } from '@parlour/shared/rules';

/** The scrambled word as tiles, which slide when shuffled and sink as their letters are typed. */
@Component({
  selector: 'pl-letter-rack',
  templateUrl: './letter-rack.html',
  styleUrl: './letter-rack.css',
  host: { role: 'group', 'aria-label': 'Scrambled word', '[style.--count]': 'tiles().length' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LetterRack {
  readonly letters = input.required<string>();
  /** What stands in the answer field. */
  readonly typed = input.required<string>();
  readonly isDisabled = input.required<boolean>();
  readonly tapped = output<string>();

  /** A tile is the n-th of its letter, which is what lets it be followed through a shuffle. */
  protected readonly tiles = computed(() => {
    const typed = charactersOf(this.typed().toLowerCase());
    return charactersOf(this.letters()).map((letter, position, all) => {
      const nth = countOf(letter, all.slice(0, position));
      return { id: `${letter}${nth}`, letter, isUsed: nth < countOf(letter, typed) };
    });
  });
}

function countOf(letter: string, letters: readonly string[]): number {
  return letters.filter((other) => other === letter).length;
}
