import {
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
  extentOf,
  openPairCount,
  tilesOnBoard,
  type Click,
  type Help,
  type MahjongState,
  type TileSet,
} from '@parlour/mahjong/model';
import { Icon, Shortcut } from '@parlour/shared/controls';
import { EndBanner, Stat } from '@parlour/shared/ui';
import { clockTime } from '@parlour/shared/wording';

import { CoachLine } from './coach-line';
import { ENDINGS } from './commentary';
import { CommentaryLine } from './commentary-line';
import { HelpBar, type HelpRequest } from './help-bar';
import { isInPlay } from './in-play';
import { TileBoard } from './tile-board';
import { ZoomPane } from './zoom/zoom-pane';

/** At the closest zoom, about this many tiles span the pane. */
const TILES_IN_VIEW = 3;

/** The board on its felt, with its figures, the tools, and what is on offer when no pair is left. */
@Component({
  selector: 'pl-mahjong-play',
  imports: [
    CoachLine,
    CommentaryLine,
    EndBanner,
    HelpBar,
    Icon,

    Shortcut,
    Stat,
    TileBoard,
    ZoomPane,
  ],
  templateUrl: './mahjong-play.html',
  styleUrls: ['./mahjong-play.css', './small-table.css'],
  host: { '(document:keydown.escape)': 'deselect($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MahjongPlay {
  readonly state = input.required<MahjongState>();
  readonly isOver = input.required<boolean>();
  /** Play time, in milliseconds. */
  readonly elapsed = input.required<number>();
  readonly selected = input.required<number | null>();
  readonly lastClick = input.required<Click | null>();
  readonly help = input.required<Help>();
  readonly tileSet = input.required<TileSet>();
  readonly shadesBlocked = input(false);
  readonly clicked = output<number>();
  readonly asked = output<HelpRequest>();

  protected readonly words = {
    won: $localize`You win!`,
    stuck: $localize`No moves left`,
    rewind: $localize`Rewind`,
    shuffle: $localize`Shuffle`,
    coachLeft: $localize`The coach is off.`,
    lost: (cause: string | null) => $localize`${cause}:cause:, so the game is lost.`,
  };
  private readonly pane = viewChild.required(ZoomPane);
  private readonly zoomIn = viewChild.required<ElementRef<HTMLElement>>('zoomIn');

  protected readonly zoomStep = 1.5;
  protected readonly board = computed(() => this.state().board);
  protected readonly left = computed(() => tilesOnBoard(this.board()).length);
  protected readonly openPairs = computed(() => openPairCount(this.board()));
  protected readonly verdict = computed(() => (this.help().isLost ? 'lost' : this.help().coach));
  protected readonly canRewind = computed(() => this.help().notice !== 'never-winnable');
  protected readonly time = computed(() => clockTime(Math.floor(this.elapsed() / 1000)));
  protected readonly maxZoom = computed(() => {
    const { width, height } = extentOf(this.board().places);
    return Math.max(width / 2 / TILES_IN_VIEW, height / 2 / TILES_IN_VIEW, 2);
  });
  protected readonly ending = computed(() => {
    const ending = endingOf(this.board());
    return ending && ENDINGS[ending];
  });

  /** The coach's own line has gone by then, and so cannot say it. */
  protected readonly hasCoachLeft = linkedSignal<boolean, boolean>({
    source: computed(() => this.help().coach !== null),
    computation: (isOn, previous) => !isOn && previous?.source === true,
  });

  protected deselect(event: Event): void {
    const selected = this.selected();
    if (selected === null || !isInPlay(this.zoomIn().nativeElement)) return;
    event.preventDefault();
    this.clicked.emit(selected);
  }

  /** The buttons that zoom out leave with the zoom, so one that has the focus hands it on. */
  protected zoomOut(factor: number, { currentTarget }: Event): void {
    const heir = this.zoomIn().nativeElement;
    this.pane().zoomBy(factor);
    if (!this.pane().isZoomed() && currentTarget === heir.ownerDocument.activeElement) heir.focus();
  }
}
