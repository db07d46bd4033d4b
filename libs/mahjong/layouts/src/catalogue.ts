// Nothing imports an ambient declaration, so this line brings it to every program that needs it.
// eslint-disable-next-line @typescript-eslint/triple-slash-reference
/// <reference path="./layout-file.d.ts" />
import lighthouse from './files/lighthouse.layout';
import turtle from './files/turtle.layout';

/**
 * The name and file of each built-in layout: the two defaults, then from fewest tiles to most.
 * Links carry the ids, so an id must never change.
 */
export const CATALOGUE = {
  turtle: { name: 'Turtle', text: turtle },
  lighthouse: { name: 'Lighthouse', text: lighthouse },
} as const;

/** A built-in layout's key in the catalogue, which is also the name of its file. */
export type LayoutId = keyof typeof CATALOGUE;
