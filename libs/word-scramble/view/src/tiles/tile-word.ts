import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { spell, tilesOf } from './tiles';

/** A word in tiles of the inherited `--size`. Screen readers hear it whole. */
@Component({
  selector: 'pl-tile-word',
  templateUrl: './tile-word.html',
  styleUrls: ['./tile.css', './tile-word.css'],
  host: { role: 'img', '[attr.aria-label]': 'word()', '[class.sorting]': 'scramble()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TileWord {
  readonly word = input.required<string>();
  /** If given, the tiles enter in this order and then slide into the word. */
  readonly scramble = input('');
  readonly finish = input<'ivory' | 'brass' | 'dull'>('ivory');

  /** `shift` is how many places to the right a tile starts. */
  protected readonly tiles = computed(() => {
    const tiles = tilesOf(this.word());
    const starts = spell(this.scramble() || this.word(), tiles);
    return tiles.map(({ id, letter, position }) => ({
      letter: letter.toUpperCase(),
      shift: starts.indexOf(id) - position,
    }));
  });
}
