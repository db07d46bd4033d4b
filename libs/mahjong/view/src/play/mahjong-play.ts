import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import {
  endingOf,
  openPairCount,
  tilesOnBoard,
  type Click,
  type Help,
  type MahjongState,
  type TileSet,
} from '@parlour/mahjong/model';
import { clockTime } from '@parlour/shared/rules';
import { EndBanner, Icon, Stat } from '@parlour/shared/ui';
import { OpenLayout } from '../startup/open-layout';
import { CoachLine } from './coach-line';
import { commentOn, ENDINGS } from './commentary';
import { HelpBar, type HelpRequest } from './help-bar';
import { TileBoard } from './tile-board';
import { ZoomPane } from './zoom-pane';

/** The board on its felt, with its figures, the tools, and what is on offer when no pair is left. */
@Component({
  selector: 'pl-mahjong-play',
  imports: [CoachLine, EndBanner, HelpBar, Icon, OpenLayout, Stat, TileBoard, ZoomPane],
  templateUrl: './mahjong-play.html',
  styleUrl: './mahjong-play.css',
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
  readonly clicked = output<number>();
  readonly asked = output<HelpRequest>();
  readonly filesChosen = output<File[]>();
  readonly sameDealRequested = output();
  readonly continued = output();

  protected readonly zoomStep = 1.5;
  protected readonly board = computed(() => this.state().board);
  protected readonly left = computed(() => tilesOnBoard(this.board()).length);
  protected readonly openPairs = computed(() => openPairCount(this.board()));
  protected readonly canRewind = computed(() => this.help().notice !== 'never-winnable');
  protected readonly time = computed(() => clockTime(Math.floor(this.elapsed() / 1000)));
  protected readonly commentary = computed(() =>
    commentOn(this.board(), this.lastClick(), this.help()),
  );
  protected readonly ending = computed(() => {
    const ending = endingOf(this.board());
    return ending && ENDINGS[ending];
  });
}
