import { panned, showing, WHOLE, zoomed, type Camera, type Room } from './camera';

const room: Room = { pane: { x: 400, y: 400 }, board: { x: 400, y: 200 }, maxZoom: 8 };
const MIDDLE = { x: 0, y: 0 };
const close: Camera = { zoom: 4, x: 0, y: 0 };

/** Where a point of the board is seen, in pixels across from the middle of the pane. */
const seenAt = ({ zoom, x }: Camera, share: number) => (share - x) * room.board.x * zoom;

describe('zooming', () => {
  it('holds still what is under the pointer', () => {
    expect(seenAt(WHOLE, 0.25)).toBe(100);
    expect(seenAt(zoomed(WHOLE, 3, { x: 100, y: 0 }, room), 0.25)).toBeCloseTo(100);
  });

  it('goes no closer than the limit, and no further than the whole board', () => {
    expect(zoomed(close, 100, MIDDLE, room).zoom).toBe(8);
    expect(zoomed({ ...close, x: 0.3 }, 0, MIDDLE, room)).toEqual(WHOLE);
  });

  it('begins even by the tiny steps of a slow pinch', () => {
    expect(zoomed(WHOLE, 1.002, MIDDLE, room).zoom).toBe(1.002);
  });
});

describe('panning', () => {
  it('moves the board with the finger', () => {
    expect(seenAt(panned(close, { x: 30, y: 0 }, room), 0)).toBeCloseTo(30);
  });

  it('stops just past the edge of the board', () => {
    expect(seenAt(panned(close, { x: 9999, y: 0 }, room), -0.5)).toBeCloseTo(-144);
  });

  it('keeps the board central along a side that fits', () => {
    expect(panned({ ...close, zoom: 1.5 }, { x: 0, y: 50 }, room).y).toBe(0);
  });
});

describe('showing a tile', () => {
  const size = { x: 0.05, y: 0.1 };

  it('leaves the board alone if it is in view', () => {
    expect(showing(close, { x: 0.05, y: 0 }, size, room)).toEqual(close);
  });

  it('otherwise brings it just inside the edge', () => {
    expect(seenAt(showing(close, { x: 0.3, y: 0 }, size, room), 0.325)).toBeCloseTo(144);
  });
});
