import { createLayout, type Layout, type LayoutFault, type Place } from '@parlour/mahjong/model';
import type { Verdict } from '@parlour/shared/rules';
import { floatingTiles } from './floating';
import type { Sketch } from './sketch';

/** What a sketch can be saved as. `kmahjongg` is a zip of the layout and its `.desktop` file. */
export type ExportFormat = 'layout' | 'kmahjongg' | 'kyodai' | 'mah';

/** What can be said of a sketch without the solver. */
export interface Check {
  readonly layout: Verdict<Layout, LayoutFault>;
  /** These do not keep it from being played. */
  readonly floating: readonly Place[];
}

/** Checks a sketch, which is called `unnamed` if it has no name. */
export function checkOf({ name, places }: Sketch, unnamed: string): Check {
  return { layout: createLayout(name.trim() || unnamed, places), floating: floatingTiles(places) };
}
