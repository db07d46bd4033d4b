import { createFeature, createReducer, on } from '@ngrx/store';
import { mahjongRules, type Click, type MahjongMove } from '@parlour/mahjong/model';
import { DealerActions, forGame, PlayerActions, SaveActions } from '@parlour/shared/playthrough';
import { TableActions } from './table.actions';

interface Table {
  readonly selected: number | null;
  readonly lastClick: Click | null;
}

const untouched: Table = { selected: null, lastClick: null };

const reducer = createReducer(
  untouched,
  on(TableActions.tileClicked, ({ selected }, { click }): Table => {
    if (click.kind === 'blocked') return { selected, lastClick: click };
    return { selected: click.kind === 'select' ? click.tile : null, lastClick: click };
  }),
  on(PlayerActions.moved, (table, { move }): Table => {
    // After an undo or a shuffle, the selected tile may be covered or have another face.
    const { kind } = move as MahjongMove;
    return kind === 'remove' || kind === 'advice' ? table : untouched;
  }),
  on(DealerActions.dealt, SaveActions.restored, (): Table => untouched),
);

/** Holds what the player is pointing at, which is no part of the game's record. */
export const tableFeature = createFeature({
  name: 'mahjong-table',
  reducer: forGame<Table>(mahjongRules.id, reducer),
});
