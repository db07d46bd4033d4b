import { defaultLayout, easyLayout } from '@parlour/mahjong/defaults';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readLayoutFile } from '@parlour/mahjong/formats';
import {
  deal,
  difficultyOf,
  exposedTiles,
  extentOf,
  fullBoard,
  keyOf,
  type Layout,
  type Place,
} from '@parlour/mahjong/model';
import { accept } from '@parlour/shared/rules';
import { builtInLayouts } from './built-in';
import { isTall } from './tall';

const FILES = [join(__dirname, 'files'), join(__dirname, '../../defaults/src/files')].flatMap(
  (folder) => readdirSync(folder).map((name) => join(folder, name)),
);
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const ids = builtInLayouts().map(({ id }) => id);
const layouts = builtInLayouts().map(({ layout }) => layout);

function countExposed({ places }: Layout): number {
  return exposedTiles(fullBoard(places, [])).length;
}

function cellsOf([z, x, y]: Place): string[] {
  return [`${z},${x},${y}`, `${z},${x + 1},${y}`, `${z},${x},${y + 1}`, `${z},${x + 1},${y + 1}`];
}

describe('the built-in layouts', () => {
  it('number 42, and no two share an id, a name or a shape', () => {
    expect(layouts).toHaveLength(42);
    expect(new Set(ids).size).toBe(42);
    expect(new Set(layouts.map(({ name }) => name)).size).toBe(42);
    expect(new Set(layouts.map((layout) => keyOf({ ...layout, name: '' }))).size).toBe(42);
  });

  it('include every file in the folders', () => {
    expect(ids.map((id) => `${id}.layout`).sort()).toEqual(
      FILES.map((file) => basename(file)).sort(),
    );
  });

  it('start with the two defaults, then rise from 24 tiles to 288', () => {
    const sizes = layouts.slice(2).map(({ places }) => places.length);
    expect(ids.slice(0, 2)).toEqual(['turtle', 'lighthouse']);
    expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
    expect([sizes.at(0), sizes.at(-1)]).toEqual([24, 288]);
  });

  it('include at least ten for an upright phone', () => {
    expect(layouts.filter(isTall).length).toBeGreaterThanOrEqual(10);
  });

  it('suggest an easy one, which suits any screen', () => {
    const { winRate } = builtInLayouts().find(({ layout }) => layout === easyLayout())!;
    expect([difficultyOf(winRate), isTall(easyLayout())]).toEqual(['easy', true]);
  });

  it('are read once and kept', () => {
    expect(builtInLayouts()).toBe(builtInLayouts());
    expect(defaultLayout(false)).toBe(layouts[0]);
  });
});

describe.each(builtInLayouts())('the layout $id', ({ id, layout, winRate }) => {
  it('has a measured win rate', () => {
    expect(winRate).toBeGreaterThan(0);
    expect(winRate).toBeLessThanOrEqual(1);
  });

  it('has an id that can stand in a link', () => {
    expect(id).toMatch(/^[a-z]+(-[a-z]+)*$/);
  });

  it('is what the full reader finds in the file of that name', () => {
    const bytes = readFileSync(FILES.find((file) => basename(file) === `${id}.layout`)!);
    expect(readLayoutFile(bytes, `${layout.name}.layout`)).toEqual([
      accept({ format: 'comp303', layout }),
    ]);
  });

  it('has more than one layer, within 18 by 11 tiles', () => {
    const { width, height, layers } = extentOf(layout.places);
    expect(layers).toBeGreaterThan(1);
    expect(width / 2).toBeLessThanOrEqual(18);
    expect(height / 2).toBeLessThanOrEqual(11);
  });

  it('has no tile that floats or overhangs', () => {
    const filled = new Set(layout.places.flatMap(cellsOf));
    const isSupported = ([z, x, y]: Place): boolean =>
      z === 0 || cellsOf([z - 1, x, y]).every((cell) => filled.has(cell));
    expect(layout.places.filter((place) => !isSupported(place))).toEqual([]);
  });

  it('starts with at least a sixth of its tiles exposed', () => {
    expect(countExposed(layout)).toBeGreaterThanOrEqual(layout.places.length / 6);
  });

  it('gets a winnable deal from each of ten seeds', () => {
    expect(
      SEEDS.filter((seed) => !deal({ layout, dealing: 'winnable', mode: 'classic' }, seed).ok),
    ).toEqual([]);
  });
});

describe('the default layout', () => {
  it('is the Turtle, with 87, 36, 16, 4 and 1 tiles on its layers and 35 exposed', () => {
    const turtle = defaultLayout(false);
    const countOn = (layer: number): number => turtle.places.filter(([z]) => z === layer).length;
    expect(turtle.name).toBe('Turtle');
    expect([0, 1, 2, 3, 4].map(countOn)).toEqual([87, 36, 16, 4, 1]);
    expect(countExposed(turtle)).toBe(35);
  });

  it('has every tile of the traditional shape in its place', () => {
    const { places } = defaultLayout(false);
    const listing = places.toSorted((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]).join(';');
    expect(createHash('sha1').update(listing).digest('hex')).toMatch(/^fb0d1b55466a/);
  });

  it('is tall on an upright screen, and still takes a full set of 144 tiles', () => {
    expect(isTall(defaultLayout(true))).toBe(true);
    expect(defaultLayout(true).places).toHaveLength(144);
  });
});
