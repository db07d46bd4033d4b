import type { Place } from '@parlour/mahjong/model';
import { itemAt, type Dice } from '@parlour/shared/rules';
import { Layer, type Spot } from './layer';
import { between, drawPattern } from './pattern';

/** The shape of screen that a layout is to fill. */
export type Shape = 'wide' | 'tall';

/** Columns to a row, and the most of each for a layout that is to need no zoom. */
const FRAMES = {
  wide: { proportion: 1.8, columns: 16, rows: 8 },
  tall: { proportion: 0.78, columns: 9, rows: 11 },
} as const;
/** A layout of more tiles than this outgrows those frames. */
const MOST_FRAMED = 180;
const LAYERS = 5;
/** How a layer may lie on the one below: squarely, or half a tile across, or across and down. */
const STEPS: readonly Spot[] = [
  [0, 0],
  [0, 0],
  [0, 0],
  [1, 1],
  [1, 1],
  [1, 0],
];

/** Some tiles in a symmetrical pile, and whether its outline is one that people like to look at. */
export interface Pile {
  readonly places: Place[];
  readonly isShapely: boolean;
}

/**
 * One try at a pile, which may come to fewer tiles than were wanted. Every tile rests wholly on others.
 * @param groundShare About what share of the tiles is to lie on the table.
 */
export function drawPile(roll: Dice, tiles: number, shape: Shape, groundShare: number): Pile {
  const isFourfold = roll(5) < 2;
  const pattern = drawPattern(roll, isFourfold);
  const wanted = Math.max(2, Math.round(tiles * (groundShare + between(roll, -0.04, 0.04))));
  const { columns, rows } = frameFor(wanted / between(roll, 0.6, 0.8), shape, tiles);
  const wantOf = ([x, y]: Spot): number => pattern(x / columns, y / rows);

  const isBrick = roll(3) === 0 && (rows % 2 === 1 || !isFourfold);
  const ground = new Layer().fill(gridOf(columns, rows, isBrick), wanted, isFourfold, wantOf);
  const layers = [ground];
  let left = tiles - ground.spots.length;
  for (
    let below = ground;
    left > 0 && layers.length < LAYERS;
    below = itemAt(layers, layers.length - 1)
  ) {
    const isTop = left <= 4 || layers.length === LAYERS - 1;
    const most = isTop ? left : Math.ceil(left * between(roll, 0.55, 0.7));
    const spots = spotsOn(below, itemAt(STEPS, roll(STEPS.length)));
    const layer = new Layer().fill(
      spots,
      most,
      isFourfold,
      (spot) => below.crowdAround(spot) + 3 * wantOf(spot),
    );
    layers.push(layer);
    left -= layer.spots.length;
  }

  const spanOf = (axis: 0 | 1): number => {
    const figures = ground.spots.map((spot) => spot[axis]);
    return (Math.max(...figures) - Math.min(...figures)) / 2 + 1;
  };
  const fillsFrame = spanOf(0) >= columns - 1 && spanOf(1) >= rows;
  const isSlab = ground.spots.length > 0.84 * spanOf(0) * spanOf(1);
  return {
    places: layers.flatMap(({ spots }, z) => spots.map(([x, y]): Place => [z, x, y])),
    isShapely: fillsFrame && !isSlab && ground.isInOnePiece(),
  };
}

function frameFor(area: number, shape: Shape, tiles: number): { columns: number; rows: number } {
  const frame = FRAMES[shape];
  const capped = (count: number, most: number): number =>
    Math.max(1, Math.min(Math.round(count), tiles > MOST_FRAMED ? Infinity : most));
  const rows = capped(Math.sqrt(area / frame.proportion), frame.rows);
  return { rows, columns: capped(area / rows, frame.columns) };
}

/** Rows of tiles around the middle. In brickwork every second row is one shorter. */
function gridOf(columns: number, rows: number, isBrick: boolean): Spot[] {
  return Array.from({ length: rows }, (_, row) => {
    const length = columns - (isBrick ? row % 2 : 0);
    return Array.from({ length }, (_, column): Spot => [
      2 * column + 1 - length,
      2 * row + 1 - rows,
    ]);
  }).flat();
}

function spotsOn(below: Layer, [across, down]: Spot): Spot[] {
  return below.spots
    .map(([x, y]): Spot => [x + across, y + down])
    .filter((spot) => below.coverOf(spot) === 4);
}
