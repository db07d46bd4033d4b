import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
  viewChild,
  type ElementRef,
} from '@angular/core';
import {
  endingOf,
  tilesOnBoard,
  type Board,
  type Click,
  type Ending,
  type TileSet,
} from '@parlour/mahjong/model';
import { clockTime, counted, itemAt } from '@parlour/shared/rules';
import { EndBanner, Icon, Stat } from '@parlour/shared/ui';
import { OpenLayout } from '../startup/open-layout';
import { nameOf } from '../wording';
import { TileBoard } from './tile-board';

const ZOOM_STEP = 1.5;
const MAX_ZOOM = 40;

const ENDINGS: Readonly<Record<Ending, { heading: string; detail: string }>> = {
  cleared: { heading: 'You win!', detail: 'The board is clear.' },
  stuck: { heading: 'No moves left', detail: 'No two free tiles match, so the game is lost.' },
  stacked: {
    heading: 'No moves left',
    detail: 'The last two tiles lie one on the other, so the game is lost.',
  },
};

/** The board on its felt, with the tiles left, the clock, zoom, and how the game ended. */
@Component({
  selector: 'pl-mahjong-play',
  imports: [EndBanner, Icon, OpenLayout, Stat, TileBoard],
  templateUrl: './mahjong-play.html',
  styleUrl: './mahjong-play.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MahjongPlay {
  readonly board = input.required<Board>();
  /** Play time, in milliseconds. */
  readonly elapsed = input.required<number>();
  readonly selected = input.required<number | null>();
  readonly lastClick = input.required<Click | null>();
  readonly tileSet = input.required<TileSet>();
  readonly clicked = output<number>();
  readonly filesChosen = output<File[]>();
  readonly sameDealRequested = output();
  readonly continued = output();

  private readonly viewport = viewChild.required<ElementRef<HTMLElement>>('viewport');
  private readonly places = computed(() => this.board().places);
  /** The point of the board at the middle of the viewport before a zoom, as shares of its size. */
  private middle = { x: 0.5, y: 0.5 };

  protected readonly zoomStep = ZOOM_STEP;
  protected readonly zoom = linkedSignal({ source: this.places, computation: () => 1 });
  protected readonly left = computed(() => tilesOnBoard(this.board()).length);
  protected readonly time = computed(() => clockTime(Math.floor(this.elapsed() / 1000)));
  protected readonly ending = computed(() => {
    const ending = endingOf(this.board());
    return ending && ENDINGS[ending];
  });
  protected readonly commentary = computed(() => {
    const click = this.lastClick();
    const name = (tile: number): string => nameOf(itemAt(this.board().faces, tile));
    switch (click?.kind) {
      case undefined:
        return 'Pick two free tiles that match.';
      case 'select':
        return `Selected: ${name(click.tile)}.`;
      case 'deselect':
        return 'Nothing is selected.';
      case 'remove':
        return `Matched ${name(click.pair[1])}. ${counted(this.left(), 'tile')} left.`;
      case 'blocked':
        return click.above.length > 0
          ? 'That tile has another on top.'
          : 'That tile is shut in on both sides.';
    }
  });

  constructor() {
    afterRenderEffect(() => {
      this.zoom();
      const viewport = this.viewport().nativeElement;
      viewport.scrollLeft = this.middle.x * viewport.scrollWidth - viewport.clientWidth / 2;
      viewport.scrollTop = this.middle.y * viewport.scrollHeight - viewport.clientHeight / 2;
    });
  }

  protected zoomBy(factor: number): void {
    const viewport = this.viewport().nativeElement;
    this.middle = {
      x: (viewport.scrollLeft + viewport.clientWidth / 2) / viewport.scrollWidth,
      y: (viewport.scrollTop + viewport.clientHeight / 2) / viewport.scrollHeight,
    };
    this.zoom.update((zoom) => Math.min(Math.max(zoom * factor, 1), MAX_ZOOM));
  }
}
