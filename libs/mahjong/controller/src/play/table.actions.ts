import { createActionGroup, props } from '@ngrx/store';
import type { Click } from '@parlour/mahjong/model';

/** A click on a tile, with what the model has made of it. */
export const TableActions = createActionGroup({
  source: 'Mahjong Table',
  events: { 'Tile Clicked': props<{ click: Click }>() },
});
