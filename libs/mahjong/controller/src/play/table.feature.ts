import { createFeature, createReducer, on } from '@ngrx/store';
import { mahjongRules, type Click } from '@parlour/mahjong/model';
import { DealerActions, forGame } from '@parlour/shared/playthrough';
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
  on(DealerActions.dealt, (): Table => untouched),
);

/** Holds what the player is pointing at, which is no part of the game's record. */
export const tableFeature = createFeature({
  name: 'mahjong-table',
  reducer: forGame<Table>(mahjongRules.id, reducer),
});
