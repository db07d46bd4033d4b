import type { Place } from '@parlour/mahjong/model';
import { blankSketch, checkOf, drawn, moved, sketchOf, spotNear, type Mirrors } from '.';

const NONE = { across: false, down: false };
const BOTH = { across: true, down: true };
const sketch = (...places: Place[]) => ({ name: '', places, width: 10, height: 8 });
const place = (places: Place[], x: number, y: number, mirrors: Mirrors = NONE) =>
  drawn(sketch(...places), { tool: 'place', at: { x, y }, mirrors });

describe('a tile', () => {
  it.each([
    [2, 0],
    [1, 1],
    [0, 1],
  ])('that is placed %i half tiles from another lands on layer %i', (x, z) => {
    expect(place([[0, 0, 0]], x, 0)).toEqual([
      [0, 0, 0],
      [z, x, 0],
    ]);
  });

  it('is placed in each mirror, but never where it would meet its own image', () => {
    expect(place([], 0, 1, BOTH)).toEqual([
      [0, 0, 1],
      [0, 0, 5],
      [0, 8, 1],
      [0, 8, 5],
    ]);
    expect(place([], 4, 3, BOTH)).toEqual([[0, 4, 3]]);
  });

  it('is not placed past the limit of layers', () => {
    const tower = Array.from({ length: 64 }, (_, z): Place => [z, 0, 0]);
    expect(place(tower, 0, 0)).toHaveLength(64);
  });

  it('is removed from the top, with its image on the same layer', () => {
    const piles = sketch([0, 0, 0], [0, 8, 0], [1, 0, 0], [1, 8, 0]);
    expect(drawn(piles, { tool: 'remove', at: { x: 1.9, y: 0.2 }, mirrors: BOTH })).toEqual([
      [0, 0, 0],
      [0, 8, 0],
    ]);
    expect(drawn(piles, { tool: 'remove', at: { x: 2, y: 0 }, mirrors: NONE })).toBe(piles.places);
  });

  it.each([
    [{ x: 4.8, y: 2.2 }, true, { x: 4, y: 1 }],
    [{ x: 4.8, y: 2.2 }, false, { x: 3, y: 1 }],
    [{ x: 2.9, y: 1.1 }, false, { x: 1, y: 1 }],
    [{ x: 10, y: 0 }, true, { x: 8, y: 0 }],
  ])('put down at %j, with half steps %s, goes to %j', (point, hasHalfSteps, spot) => {
    expect(spotNear(sketch([0, 1, 1]), point, hasHalfSteps)).toEqual(spot);
  });
});

describe('a move', () => {
  const stack = sketch([0, 0, 0], [1, 0, 0]);

  it('shifts one layer or all', () => {
    expect(moved(stack, { layer: 1, by: { x: 1, y: 0 } })).toEqual([
      [0, 0, 0],
      [1, 1, 0],
    ]);
    expect(moved(stack, { layer: null, by: { x: 0, y: 2 } })).toEqual([
      [0, 0, 2],
      [1, 0, 2],
    ]);
  });

  it('stops at the edge, and so loses no tile', () => {
    expect(moved(stack, { layer: null, by: { x: -1, y: 0 } })).toBe(stack.places);
  });
});

describe('the check', () => {
  it('points at a tile that floats, and not at one that overhangs', () => {
    expect(checkOf(sketch([0, 0, 0], [1, 1, 1], [1, 4, 0], [2, 4, 0]), '').floating).toEqual([
      [1, 4, 0],
    ]);
  });

  it('refuses an empty sketch and an odd one', () => {
    expect(
      [blankSketch(true), sketch([0, 0, 0])].map((each) => checkOf(each, '').layout),
    ).toMatchObject([{ reason: { kind: 'no-tiles' } }, { reason: { kind: 'odd-tiles' } }]);
  });

  it('gives back the layout that a sketch was started from, which lay evenly about the mirror', () => {
    const layout = {
      name: 'Gap',
      places: [
        [0, 0, 0],
        [0, 3, 0],
      ] as Place[],
    };
    const started = sketchOf(layout, false);
    expect(checkOf(started, '').layout).toEqual({ ok: true, value: layout });
    expect(
      drawn(started, {
        tool: 'remove',
        at: { x: started.places[0]![1], y: started.places[0]![2] },
        mirrors: BOTH,
      }),
    ).toEqual([]);
  });
});
