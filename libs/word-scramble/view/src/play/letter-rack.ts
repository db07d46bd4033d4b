import { ChangeDetectionStrategy, Component, computed, input, output, signal } from '@angular/core';
import { charactersOf } from '@parlour/shared/rules';

interface Tile {
  readonly id: string;
  readonly letter: string;
}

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

  /** The ids of the tiles that were in use after the latest tap, in the order of the answer. */
  private readonly chosen = signal<readonly string[]>([]);

  /** A tile is the n-th of its letter, which is what lets it be followed through a shuffle. */
  protected readonly tiles = computed(() =>
    charactersOf(this.letters()).map((letter, position, all): Tile => {
      const nth = all.slice(0, position).filter((other) => other === letter).length;
      return { id: `${letter}${nth}`, letter };
    }),
  );

  /** The id of a tile for each letter typed. Of two alike, the one that was tapped goes first. */
  protected readonly used = computed(() => {
    const chosen = this.chosen().flatMap((id) => this.tiles().filter((tile) => tile.id === id));
    const candidates = [...chosen, ...this.tiles()];
    const used = new Set<string>();
    for (const typed of charactersOf(this.typed().toLowerCase())) {
      const tile = candidates.find(({ id, letter }) => letter === typed && !used.has(id));
      if (tile) used.add(tile.id);
    }
    return used;
  });

  protected tap({ id, letter }: Tile): void {
    if (this.used().has(id)) return;
    this.chosen.set([...this.used(), id]);
    this.tapped.emit(letter);
  }
}
