import type { Block, Contents } from '../draft';
import { linesOf } from '../lines';
import { cutShort } from '../unreadable';

const TILE = /^(-?\d+)\s+(-?\d+)\s+(-?\d+)$/;
const PART_OF_TILE = /^\d+(\s+\d+)?$/;

/**
 * Reads an xmahjongg file: a row, a column and a level on each line.
 * Other lines are ignored, but text that is mostly other lines is no layout at all.
 */
export function readXmahjongg(text: string): Contents | null {
  let [tiles, others] = [0, 0];
  for (const line of linesOf(text, '#')) {
    if (TILE.test(line.text)) tiles++;
    else others++;
  }
  if (tiles === 0 || tiles < others) return null;
  return { format: 'xmahjongg', drafts: [{ blocks: tilesIn(text) }] };
}

function* tilesIn(text: string): Generator<Block> {
  let unfinished: number | null = null;
  for (const { text: figures, number: line } of linesOf(text, '#')) {
    const tile = TILE.exec(figures);
    if (tile) yield { y: Number(tile[1]), x: Number(tile[2]), z: Number(tile[3]), line };
    unfinished = PART_OF_TILE.test(figures) ? line : null;
  }
  if (unfinished) throw cutShort('its last tile lacks a figure', unfinished);
}
