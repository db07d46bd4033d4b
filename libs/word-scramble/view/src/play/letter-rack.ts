import { ChangeDetectionStrategy, Component, computed, input, output, signal } from '@angular/core';
import { charactersOf } from '@parlour/shared/rules';
import { spell, tilesOf, type Tile } from '../tiles/tiles';

/**
 * The scrambled word on its rack. Tiles slide along it when shuffled, and up into the answer's
 * slots as their letters are typed or tapped. It takes its measures from the board around it.
 */
@Component({
  selector: 'pl-letter-rack',
  templateUrl: './letter-rack.html',
  styleUrls: ['../tiles/materials.css', '../tiles/tile.css', './letter-rack.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LetterRack {
  readonly letters = input.required<string>();
  /** What stands in the answer. */
  readonly typed = input.required<string>();
  /** The letters that hints have placed. */
  readonly placed = input.required<readonly string[]>();
  readonly isDisabled = input.required<boolean>();
  /** The answer after a tap has added a letter to it, or taken one back. */
  readonly edited = output<string>();

  /** The ids of the tiles that were in use after the latest tap, in the order of the answer. */
  private readonly chosen = signal<readonly (string | null)[]>([]);

  protected readonly tiles = computed(() => tilesOf(this.letters()));
  /** The same tiles in an order that no shuffle changes: an element that is moved cannot slide. */
  protected readonly faces = computed(() =>
    [...this.tiles()].sort((one, other) => one.id.localeCompare(other.id)),
  );

  /** The tile in each slot of the answer. Of two alike, the one that was tapped goes first. */
  protected readonly answer = computed(() => {
    const chosen = this.chosen().flatMap((id) => this.tiles().filter((tile) => tile.id === id));
    return spell(this.typed(), [...chosen, ...this.tiles()]);
  });

  protected tap({ id, letter }: Tile): void {
    if (this.isDisabled()) return;
    const slot = this.answer().indexOf(id);
    const edit = <Item>(items: readonly Item[], added: Item): Item[] =>
      slot < 0 ? [...items, added] : items.filter((_, index) => index !== slot);
    this.chosen.set(edit(this.answer(), id));
    this.edited.emit(edit(charactersOf(this.typed().trimEnd()), letter).join(''));
  }
}
