import type { Point } from './camera';

/** How far, in pixels, a finger may slip and still have tapped. */
const SLIP = 8;

/** One step of a drag or a pinch. */
export interface Stroke {
  /** The point between the fingers before the step. */
  readonly from: Point;
  readonly by: Point;
  /** How many times further apart the fingers now are. */
  readonly spread: number;
}

/** Follows the pointers that are down, and tells a tap from a drag or a pinch. */
export class Gesture {
  /** False from the moment that a gesture drags or pinches until the next one begins. */
  isTap = true;

  private readonly pointers = new Map<number, Point>();

  /** A first finger, or the mouse, begins a new gesture. Any other finger makes it a pinch. */
  press(id: number, at: Point, isFirst: boolean): void {
    if (isFirst) this.pointers.clear();
    this.pointers.set(id, at);
    this.isTap = this.pointers.size === 1;
  }

  /** Null for a pointer that is not down, or that has only slipped. */
  move(id: number, to: Point): Stroke | null {
    const last = this.pointers.get(id);
    if (!last || (this.isTap && distance(last, to) < SLIP)) return null;
    this.isTap = false;
    const before = this.measure(last);
    this.pointers.set(id, to);
    const after = this.measure(to);
    return {
      from: before.middle,
      by: { x: after.middle.x - before.middle.x, y: after.middle.y - before.middle.y },
      spread: before.span > 0 && after.span > 0 ? after.span / before.span : 1,
    };
  }

  /** Forgets a pointer, and says whether it was the last one down. */
  release(id: number): boolean {
    this.pointers.delete(id);
    return this.pointers.size === 0;
  }

  private measure(only: Point): { middle: Point; span: number } {
    const [one = only, other = one] = this.pointers.values();
    return {
      middle: { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 },
      span: distance(one, other),
    };
  }
}

function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
