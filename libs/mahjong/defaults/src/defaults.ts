// Nothing imports an ambient declaration, so this line brings it to every program that needs it.
// eslint-disable-next-line @typescript-eslint/triple-slash-reference
/// <reference path="./layout-file.d.ts" />
import type { Layout } from '@parlour/mahjong/model';
import kite from './files/kite.layout';
import lighthouse from './files/lighthouse.layout';
import turtle from './files/turtle.layout';
import { placesIn } from './places-in';

/** The built-in layouts that come with the first board. The others are fetched when asked for. */
export const DEFAULT_FILES = {
  turtle: { name: 'Turtle', text: turtle },
  lighthouse: { name: 'Lighthouse', text: lighthouse },
  kite: { name: 'Kite', text: kite },
} as const;

const layouts = new Map<string, Layout>();

/** The layout in a built-in file, which is read once and kept. */
export function layoutIn({ name, text }: { name: string; text: string }): Layout {
  const layout = layouts.get(name) ?? { name, places: placesIn(text) };
  layouts.set(name, layout);
  return layout;
}

/** The board for a player who has chosen none: the Turtle, or the Lighthouse on an upright screen. */
export function defaultLayout(upright: boolean): Layout {
  return layoutIn(DEFAULT_FILES[upright ? 'lighthouse' : 'turtle']);
}

/** The board that is suggested for a first game. */
export function easyLayout(): Layout {
  return layoutIn(DEFAULT_FILES.kite);
}
