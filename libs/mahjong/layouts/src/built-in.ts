import { layoutIn } from '@parlour/mahjong/defaults';
import type { Layout } from '@parlour/mahjong/model';
import { CATALOGUE, type LayoutId } from './catalogue';

import { WIN_RATES } from './win-rates';

/** A layout that comes with the game, and the id by which links name it. */
export interface BuiltInLayout {
  readonly id: string;
  readonly layout: Layout;
  /** The measured share of winnable deals that a greedy player wins, from 0 to 1. */
  readonly winRate: number;
}

let all: readonly BuiltInLayout[] | undefined;

/** Every layout that comes with the game, Turtle first. They are read on the first call and kept. */
export function builtInLayouts(): readonly BuiltInLayout[] {
  all ??= (Object.keys(CATALOGUE) as LayoutId[]).map((id) => ({
    id,
    layout: layoutIn(CATALOGUE[id]),
    winRate: WIN_RATES[id],
  }));
  return all;
}
