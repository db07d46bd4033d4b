/** A position, or a size, across and down. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** How close a board is seen, and its point at the middle of the pane, in shares from its centre. */
export interface Camera extends Point {
  readonly zoom: number;
}

/** What limits a camera: the sizes in pixels of the pane and of the board at a zoom of 1. */
export interface Room {
  readonly pane: Point;
  readonly board: Point;
  readonly maxZoom: number;
}

/** The camera that shows the whole board. */
export const WHOLE: Camera = { zoom: 1, x: 0, y: 0 };

/** The felt, in pixels, that shows beyond an edge, so that no tile is stuck under a button. */
const OVERSHOOT = 56;

/** Zooms by a factor, and holds still what lies at `anchor`, in pixels from the pane's middle. */
export function zoomed(camera: Camera, factor: number, anchor: Point, room: Room): Camera {
  const wanted = Math.min(camera.zoom * factor, room.maxZoom);
  // Steps in and out may not quite cancel.
  if (wanted < 1.01 && factor <= 1) return WHOLE;
  const shift = 1 / camera.zoom - 1 / wanted;
  const along = (axis: keyof Point): number =>
    camera[axis] + (anchor[axis] * shift) / room.board[axis];
  return confined({ zoom: wanted, x: along('x'), y: along('y') }, room);
}

/** Drags the board by some pixels. */
export function panned(camera: Camera, by: Point, room: Room): Camera {
  const along = (axis: keyof Point): number =>
    camera[axis] - by[axis] / (room.board[axis] * camera.zoom);
  return confined({ zoom: camera.zoom, x: along('x'), y: along('y') }, room);
}

/** Pans no further than it must to show a part of the board, given in shares like a camera. */
export function showing(camera: Camera, middle: Point, size: Point, room: Room): Camera {
  const along = (axis: keyof Point): number => {
    const seen = (room.pane[axis] - 2 * OVERSHOOT) / (room.board[axis] * camera.zoom);
    return middle[axis] + within(camera[axis] - middle[axis], (seen - size[axis]) / 2);
  };
  return confined({ zoom: camera.zoom, x: along('x'), y: along('y') }, room);
}

/** Shows a part of the board, and first zooms out as far as it must for that part to fit. */
export function framing(camera: Camera, middle: Point, size: Point, room: Room): Camera {
  const fit = (axis: keyof Point): number =>
    (room.pane[axis] - OVERSHOOT) / (room.board[axis] * size[axis]);
  const zoom = Math.min(camera.zoom, fit('x'), fit('y'));
  return zoom > 1 ? showing({ ...camera, zoom }, middle, size, room) : WHOLE;
}

/** The board can never be dragged out of sight. */
function confined(camera: Camera, { pane, board }: Room): Camera {
  if (camera.zoom === 1) return WHOLE;
  const along = (axis: keyof Point): number => {
    const length = board[axis] * camera.zoom;
    const spare = (length - pane[axis]) / 2;
    return within(camera[axis], (spare + Math.min(spare, OVERSHOOT)) / length);
  };
  return { zoom: camera.zoom, x: along('x'), y: along('y') };
}

function within(value: number, reach: number): number {
  return reach > 0 ? Math.min(Math.max(value, -reach), reach) : 0;
}
