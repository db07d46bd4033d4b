import { computed, inject, Injectable } from '@angular/core';
import { Store } from '@ngrx/store';
import { clickTile, isOnBoard, type TableName, type TileSet } from '@parlour/mahjong/model';
import { SHADES_BLOCKED, TABLE, TILE_SET } from '@parlour/mahjong/settings';
import { PlaythroughController } from '@parlour/shared/playthrough';
import { Settings } from '@parlour/shared/settings';
import { mahjongFeature } from './mahjong.feature';
import { TableActions, tableFeature } from './play/table.feature';

/** Turns what the player does on Mahjong's screens into deals and moves. */
@Injectable({ providedIn: 'root' })
export class MahjongController {
  private readonly store = inject(Store);
  private readonly settings = inject(Settings);

  readonly playthrough = new PlaythroughController(mahjongFeature);
  readonly selected = this.store.selectSignal(tableFeature.selectSelected);
  readonly lastClick = this.store.selectSignal(tableFeature.selectLastClick);
  readonly tileSet = this.settings.watch(TILE_SET);
  readonly table = this.settings.watch(TABLE);
  readonly shadesBlocked = this.settings.watch(SHADES_BLOCKED);

  /** True when a layout has been refused a winnable deal, so that a random one can be offered. */
  readonly canDealAtRandom = computed(() => this.refused()?.options.dealing === 'winnable');

  private readonly refused = computed(() => {
    const obstacle = this.playthrough.obstacle();
    return obstacle?.kind === 'failed' ? obstacle.request : undefined;
  });

  /** Deals the layout that was refused a winnable deal, by chance alone. */
  dealAtRandom(): void {
    const request = this.refused();
    if (!request) return;
    this.playthrough.start({ ...request, options: { ...request.options, dealing: 'random' } });
  }

  /** Starts a new game on the deal that ended last. Unless it is a challenge, its seed is then fixed. */
  replayDeal(): void {
    const finished = this.playthrough.finished();
    if (finished) this.playthrough.playAgain({ ...finished, seeding: 'fixed' });
  }

  /** Selects, deselects or removes, as the model decides. A board that has ended ignores it. */
  click(tile: number): void {
    const current = this.playthrough.current();
    if (current?.phase !== 'running' || !isOnBoard(current.state.board, tile)) return;
    const click = clickTile(current.state.board, this.selected(), tile);
    this.store.dispatch(TableActions.tileClicked({ click }));
    if (click.kind === 'remove') this.playthrough.move({ kind: 'remove', pair: click.pair });
  }

  /** Changes how the faces are drawn, and remembers it. */
  useTileSet(tileSet: TileSet): void {
    this.settings.change(TILE_SET, tileSet);
  }

  /** Changes what the tiles lie on, and remembers it. */
  useTable(table: TableName): void {
    this.settings.change(TABLE, table);
  }

  /** Dims the tiles that cannot be taken, or stops doing so, and remembers it. */
  shadeBlocked(isShaded: boolean): void {
    this.settings.change(SHADES_BLOCKED, isShaded);
  }
}
