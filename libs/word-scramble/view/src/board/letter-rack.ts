import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
  viewChildren,
  type ElementRef,
} from '@angular/core';
import { Renew } from '@parlour/shared/ui';
import { directionOf } from '@parlour/word-scramble/model';
import { spell, tilesOf, type Tile } from '../tiles/tiles';
import type { Arrangement } from './arrangement';

/**
 * The scrambled word on its rack. Tiles slide along it when shuffled, and up into the answer's
 * slots as their letters are typed or tapped. It takes its measures from the board around it.
 */
@Component({
  selector: 'pl-letter-rack',
  imports: [Renew],
  templateUrl: './letter-rack.html',
  styleUrls: ['../tiles/materials.css', '../tiles/tile.css', './spot.css', './letter-rack.css'],
  host: { translate: 'no' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LetterRack {
  /** A new one brings new tiles, even for the same letters. The rack itself stays. */
  readonly puzzle = input.required<unknown>();
  readonly letters = input.required<string>();
  readonly language = input<string | null>(null);
  /** Tiles that are `keyed` can be reached by Tab too, for letters that a keyboard may lack. */
  readonly use = input.required<'shown' | 'tapped' | 'keyed'>();
  readonly rack = input.required<Arrangement>();
  readonly slots = input.required<Arrangement>();
  /** The letters that stand in the answer. */
  readonly typed = input.required<readonly string[]>();
  /** The letters that hints have placed. */
  readonly placed = input.required<readonly string[]>();
  readonly isDisabled = input.required<boolean>();
  /** The answer after a tap has added a letter to it, or taken one back. */
  readonly edited = output<readonly string[]>();

  /** The ids of the tiles that were in use after the latest tap, in the order of the answer. */
  private readonly chosen = linkedSignal({
    source: this.puzzle,
    computation: (): readonly (string | null)[] => [],
  });

  private readonly hollows = viewChildren<ElementRef<HTMLElement>>('hollow');

  /** The position of the one tile at which Tab stops. */
  protected readonly stop = linkedSignal({ source: this.puzzle, computation: () => 0 });
  protected readonly tiles = computed(() => tilesOf(this.letters()));
  /** The same tiles in an order that no shuffle changes: an element that is moved cannot slide. */
  protected readonly faces = computed(() =>
    [...this.tiles()].sort((one, other) => (one.id < other.id ? -1 : 1)),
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
    this.edited.emit(edit(this.typed(), letter));
  }

  /** The arrow keys go along the rack, and round its ends. */
  protected steer(event: KeyboardEvent): void {
    const right = directionOf(this.letters()) === 'rtl' ? -1 : 1;
    const steps: Partial<Record<string, number>> = {
      ArrowRight: right,
      ArrowLeft: -right,
      ArrowDown: 1,
      ArrowUp: -1,
    };
    const step = steps[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const hollows = this.hollows();
    hollows.at((this.stop() + step) % hollows.length)?.nativeElement.focus();
  }
}
