import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  linkedSignal,
  output,
  signal,
  untracked,
} from '@angular/core';
import {
  exposedTiles,
  type Board,
  type Click,
  type Pair,
  type TileSet,
} from '@parlour/mahjong/model';
import { itemAt } from '@parlour/shared/rules';
import { Renew } from '@parlour/shared/ui';
import { nameOf } from '../wording';
import { geometryOf, nearestSpot } from './board-geometry';

const ARROWS: Readonly<Partial<Record<string, readonly [number, number]>>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The tiles, each a button. The board is one Tab stop, and arrows move among the exposed tiles. */
@Component({
  selector: 'pl-tile-board',
  imports: [Renew],
  templateUrl: './tile-board.html',
  styleUrl: './tile-board.css',
  host: {
    role: 'group',
    'aria-label': 'Board',
    '[style.--columns]': 'geometry().width',
    '[style.--rows]': 'geometry().height',
    '[style.--zoom]': 'zoom()',
    '(focusin)': 'wasEntered.set(true)',
    '(keydown)': 'pressKey($event)',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TileBoard {
  readonly board = input.required<Board>();
  readonly selected = input.required<number | null>();
  readonly lastClick = input.required<Click | null>();
  readonly hint = input.required<Pair | null>();
  readonly tileSet = input.required<TileSet>();
  /** 1 fits the whole board in its container. */
  readonly zoom = input.required<number>();
  readonly isOver = input.required<boolean>();
  readonly clicked = output<number>();

  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly places = computed(() => this.board().places);
  private readonly faces = computed(() => this.board().faces);

  protected readonly geometry = computed(() => geometryOf(this.places()));
  protected readonly exposed = computed(() => new Set(exposedTiles(this.board())));
  /** Once the player has been on the board, it is where the focus returns after a pause. */
  protected readonly wasEntered = signal(false);
  protected readonly lastFocused = linkedSignal<Pair | null, number>({
    source: this.hint,
    computation: (hint, previous) => hint?.[0] ?? previous?.value ?? 0,
  });

  /** What never changes during a game, so that a move redraws only the tiles that it touches. */
  protected readonly tiles = computed(() =>
    this.geometry().spots.map(({ left, top, layer, lid }, index) => {
      const face = itemAt(this.faces(), index);
      return {
        index,
        lid,
        name: nameOf(face),
        href: `art/tiles-${this.tileSet()}.svg#${face}`,
        style: { '--left': left, '--top': top, '--layer': layer },
        height: layer + 1,
      };
    }),
  );

  /** The exposed tile that Tab reaches: the last one focused or hinted, or the nearest to it. */
  protected readonly tabStop = computed(() => this.nearestExposed(this.lastFocused()));

  /** The pair just removed, which lifts away, or whatever blocks the tile just clicked. */
  protected readonly marks = computed(() => {
    const click = this.lastClick();
    const tilesAt = (indexes: readonly number[]): ReturnType<typeof this.tiles> =>
      indexes.map((index) => itemAt(this.tiles(), index));
    return {
      lifted: tilesAt(click?.kind === 'remove' ? click.pair : []),
      blockers: new Set(click?.kind === 'blocked' ? [...click.above, ...click.beside] : []),
    };
  });

  constructor() {
    // A move can take the focused tile or button out of the page. The nearest tile then takes over.
    let isFirstBoard = true;
    afterRenderEffect(() => {
      this.board();
      const { activeElement, body } = this.element.ownerDocument;
      if (!isFirstBoard && activeElement === body) this.focus(untracked(this.tabStop), true);
      isFirstBoard = false;
    });
    // On a zoomed board, a hinted tile may be out of sight.
    afterRenderEffect(() => {
      const hint = this.hint();
      if (hint && untracked(this.zoom) > 1)
        this.buttonOf(hint[0])?.scrollIntoView({ block: 'center', inline: 'center' });
    });
  }

  protected pressKey(event: KeyboardEvent): void {
    const direction = ARROWS[event.key];
    if (!direction || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    this.focus(this.nearestExposed(this.lastFocused(), direction));
  }

  private nearestExposed(tile: number, direction?: readonly [number, number]): number | undefined {
    const { spots } = this.geometry();
    return nearestSpot(spots, [...this.exposed()], spots[tile] ?? itemAt(spots, 0), direction);
  }

  private focus(tile: number | undefined, preventScroll = false): void {
    if (tile === undefined) return;
    this.buttonOf(tile)?.focus({ preventScroll });
  }

  private buttonOf(tile: number): HTMLElement | null {
    return this.element.querySelector(`[data-tile="${tile}"]`);
  }
}
