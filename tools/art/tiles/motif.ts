import type { Mark } from '../drawing/marks';
import { place } from '../drawing/shapes';
import type { Drawing } from './drawing';

/** A little picture about the origin, which either set of tiles can put in its own frame. */
export type Motif = Required<Pick<Drawing, 'body' | 'detail'>>;

/** The motif with its centre moved to a point, and its shapes and lines scaled. */
export function placeMotif({ body, detail }: Motif, x: number, y: number, scale = 1): Motif {
  const move = (mark: Mark): Mark => ({
    ...mark,
    path: place(mark.path, x, y, 0, scale),
    lineWidth: Math.round(mark.lineWidth * scale * 10) / 10,
  });
  return { body: body.map(move), detail: detail.map(move) };
}

/** The motif in one colour, with its details cut out to show the ground. */
export function stencil({ body, detail }: Motif, colour: string, ground: string): Motif {
  return {
    body: body.map((mark) => ({ ...mark, colour })),
    detail: detail.map((mark) => ({ ...mark, colour: ground })),
  };
}
