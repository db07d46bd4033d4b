import type { Layout } from '@parlour/mahjong/model';
import { CATALOGUE, type LayoutId } from './catalogue';
import { placesIn } from './places-in';
import { WIN_RATES } from './win-rates';

/** A layout that comes with the game, and the id by which links name it. */
export interface BuiltInLayout {
  readonly id: string;
  readonly layout: Layout;
  /** The measured share of winnable deals that a greedy player wins, from 0 to 1. */
  readonly winRate: number;
}

const layouts = new Map<LayoutId, Layout>();
let all: readonly BuiltInLayout[] | undefined;

/** Every layout that comes with the game, Turtle first. They are read on the first call and kept. */
export function builtInLayouts(): readonly BuiltInLayout[] {
  all ??= (Object.keys(CATALOGUE) as LayoutId[]).map((id) => ({
    id,
    layout: layoutOf(id),
    winRate: WIN_RATES[id],
  }));
  return all;
}

/** The board for a player who has chosen none: the Turtle, or the Lighthouse on an upright screen. */
export function defaultLayout(upright: boolean): Layout {
  return layoutOf(upright ? 'lighthouse' : 'turtle');
}

function layoutOf(id: LayoutId): Layout {
  const { name, text } = CATALOGUE[id];
  const layout = layouts.get(id) ?? { name, places: placesIn(text) };
  layouts.set(id, layout);
  return layout;
}
