import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  ElementRef,
  inject,
  input,
  linkedSignal,
  output,
  signal,
  untracked,
} from '@angular/core';
import { type Board, type Click, type Pair, type TileSet } from '@parlour/mahjong/model';
import { itemAt } from '@parlour/shared/rules';
import { nameOf } from '../face-names';
import { geometryOf } from './board-geometry';
import { describeExposed } from './narration';
import { ARROWS, nearestExposed, nextMatch, tileAfterKey } from './navigation';

/**
 * The tiles, each a button. The board is one Tab stop, keys move among the exposed tiles, and a
 * screen reader meets no others.
 */
@Component({
  selector: 'pl-tile-board',
  templateUrl: './tile-board.html',
  styleUrls: ['./tile.css', './tile-marks.css'],
  host: {
    role: 'group',
    'aria-label': $localize`Board`,
    '[class.shaded]': 'shadesBlocked()',
    '[style.--columns]': 'geometry().width',
    '[style.--rows]': 'geometry().height',
    '[style.--layers]': 'geometry().layers',
    '(mousedown)': 'keepFocusOffBlocked($event)',
    '(document:keydown)': 'pressKey($event)',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TileBoard {
  readonly board = input.required<Board>();
  readonly selected = input<number | null>(null);
  readonly lastClick = input<Click | null>(null);
  readonly hint = input.required<Pair | null>();
  readonly tileSet = input.required<TileSet>();
  readonly shadesBlocked = input(false);
  readonly isOver = input.required<boolean>();
  readonly clicked = output<number>();
  /** A key or a hint has led to tiles, which a zoomed board must bring into view. */
  readonly pointedOut = output<HTMLElement[]>();

  protected readonly words = {
    blocked: $localize`Blocked tile`,
    hinted: (description = '') => $localize`hinted, ${description}:description:`,
  };
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly places = computed(() => this.board().places);
  private readonly faces = computed(() => this.board().faces);

  protected readonly geometry = computed(() => geometryOf(this.places()));
  protected readonly exposed = computed(() => describeExposed(this.board()));
  /** Once the player has been on the board, it is where the focus returns after a pause. */
  protected readonly wasEntered = signal(false);
  private readonly lastFocused = linkedSignal<Pair | null, number>({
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
        href: `#tiles-${this.tileSet()}-${face}`,
        style: `left: ${left}em; top: ${top}em; --layer: ${layer}`,
        height: layer + 1,
      };
    }),
  );

  /** The exposed tile that Tab reaches: the last one focused or hinted, or the nearest to it. */
  protected readonly tabStop = computed(() => nearestExposed(this.board(), this.lastFocused()));

  /** The pair that has just gone or come back. A resumed game has none, and so appears at rest. */
  private readonly lastPair = linkedSignal<Board, number[]>({
    source: this.board,
    computation: (board, previous) => pairBetween(previous?.source ?? board, board),
  });
  protected readonly moving = computed(() =>
    this.lastPair().map((tile) => itemAt(this.tiles(), tile)),
  );

  /** Whatever stands in the way of the tile just clicked. */
  protected readonly blockers = computed(() => {
    const click = this.lastClick();
    return new Set(click?.kind === 'blocked' ? [...click.above, ...click.beside] : []);
  });

  constructor() {
    // A host listener would have every tile checked a second time after each pair.
    this.element.addEventListener('focusin', this.enter.bind(this));
    // A move can cover the focused tile, or take it or a button away. The nearest tile takes over.
    let isFirstBoard = true;
    const handOn = (): void => {
      this.board();
      const { activeElement, body } = this.element.ownerDocument;
      const isAdrift = activeElement === body || this.hasFocus();
      if (!isFirstBoard && isAdrift) untracked(() => this.focus(this.tabStop()));
    };
    // Done before the drawing, it forces no layout. A tile that is coming back is not there by then.
    effect(handOn);
    afterRenderEffect(() => {
      handOn();
      isFirstBoard = false;
    });
    afterRenderEffect(() => {
      const pair = this.hint() ?? [];
      untracked(() => {
        if (this.hasFocus()) this.focus(pair[0]);
        this.pointOut(...pair);
      });
    });
  }

  /** Moves the focus to the next match of the selected tile, or else to a tile that has a match. */
  findMatch(): void {
    const from = this.hasFocus() ? this.lastFocused() : -1;
    const tile = nextMatch(this.board(), from, this.selected(), this.hint());
    this.focus(tile);
    this.pointOut(tile);
  }

  /** From anywhere else on the screen, an arrow leads on to the board. */
  protected pressKey(event: KeyboardEvent): void {
    const from = this.tabStop();
    const isChord = event.shiftKey || event.ctrlKey || event.metaKey || event.altKey;
    const isTaken = event.defaultPrevented || event.target instanceof HTMLInputElement;
    if (from === undefined || isChord || isTaken) return;
    const entry = ARROWS[event.key] && from;
    const tile = this.hasFocus() ? tileAfterKey(this.board(), from, event.key) : entry;
    // Under a dialog or the cover of a pause, no tile takes the focus, and the key is left alone.
    if (!this.focus(tile)) return;
    event.preventDefault();
    this.pointOut(tile);
  }

  protected keepFocusOffBlocked(event: MouseEvent): void {
    if (event.target instanceof Element && !event.target.closest('.exposed'))
      event.preventDefault();
  }

  private enter({ target }: FocusEvent): void {
    if (!(target instanceof HTMLElement)) return;
    this.wasEntered.set(true);
    this.lastFocused.set(Number(target.dataset['tile']));
    if (target.matches(':focus-visible')) this.pointedOut.emit([target]);
  }

  private hasFocus(): boolean {
    return this.element.contains(this.element.ownerDocument.activeElement);
  }

  private focus(tile: number | undefined): boolean {
    const button = this.buttonOf(tile);
    const { ownerDocument: document } = this.element;
    if (button !== document.activeElement) button?.focus({ preventScroll: true });
    return button !== null && button === document.activeElement;
  }

  private pointOut(...tiles: (number | undefined)[]): void {
    const buttons = tiles.flatMap((tile) => this.buttonOf(tile) ?? []);
    if (buttons.length > 0) this.pointedOut.emit(buttons);
  }

  private buttonOf(tile: number | undefined): HTMLElement | null {
    return tile === undefined ? null : this.element.querySelector(`[data-tile="${tile}"]`);
  }
}

/** The tiles in which two boards of one deal differ, if they are just two. */
function pairBetween(board: Board, other: Board): number[] {
  if (board.faces !== other.faces) return [];
  const tiles = board.eliminated.flatMap((isGone, tile) =>
    isGone === other.eliminated[tile] ? [] : tile,
  );
  return tiles.length === 2 ? tiles : [];
}
