import { blockersOf, isExposed, removePair, type Board, type Pair } from './board';

/** What a click on a tile comes to. */
export type Click =
  | { readonly kind: 'select'; readonly tile: number }
  | { readonly kind: 'deselect'; readonly tile: number }
  | { readonly kind: 'remove'; readonly pair: Pair }
  | {
      readonly kind: 'blocked';
      readonly tile: number;
      readonly above: readonly number[];
      readonly beside: readonly number[];
    };

/** Decides what clicking a tile on the board does, given the tile that is selected, if any. */
export function clickTile(board: Board, selected: number | null, tile: number): Click {
  if (!isExposed(board, tile)) return { kind: 'blocked', tile, ...blockersOf(board, tile) };
  if (tile === selected) return { kind: 'deselect', tile };
  if (selected !== null && removePair(board, [selected, tile]).ok) {
    return { kind: 'remove', pair: [selected, tile] };
  }
  return { kind: 'select', tile };
}
