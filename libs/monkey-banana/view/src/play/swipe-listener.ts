import { Directive, ElementRef, inject, input, output } from '@angular/core';
import type { Cell, Direction } from '@parlour/monkey-banana/model';

/** How far a finger travels before it counts as a swipe, in CSS pixels. */
const THRESHOLD = 20;

/** The finger that steers, where it was when it last counted, and the way that it went. */
interface Swipe {
  readonly pointerId: number;
  readonly x: number;
  readonly y: number;
  readonly direction: Direction | null;
}

/** Reports a swipe as a key that stays down until the finger turns or lifts, and a tap as its cell. One finger steers. */
@Directive({
  selector: '[plSwipeListener]',
  host: {
    style: 'touch-action: none; user-select: none',
    // Safari goes back a page on a swipe from the screen's edge, whatever `touch-action` says.
    '(touchstart)': '$event.preventDefault()',
    '(pointerdown)': 'touch($event)',
    '(document:pointermove)': 'drag($event)',
    '(document:pointerup)': 'lift($event)',
    '(document:pointercancel)': 'lift($event)',
    '(window:blur)': 'end()',
  },
})
export class SwipeListener {
  /** How many cells the field has each way. */
  readonly cells = input.required<number>();
  readonly cellTapped = output<Cell>();
  readonly swiped = output<Direction>();
  readonly swipeEnded = output<Direction>();

  private readonly field = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private swipe: Swipe | null = null;

  /** A finger that only rests on the field, as the holding hand's may, gives way to a new one. */
  protected touch({ pointerId, button, clientX: x, clientY: y }: PointerEvent): void {
    if (button === 0 && !this.swipe?.direction) this.swipe = { pointerId, x, y, direction: null };
  }

  protected drag({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    const { swipe } = this;
    if (!swipe || swipe.pointerId !== pointerId) return;
    const [dx, dy] = [x - swipe.x, y - swipe.y];
    if (Math.hypot(dx, dy) < THRESHOLD) return;

    const [across, along] = [dx > 0 ? 'right' : 'left', dy > 0 ? 'down' : 'up'] as const;
    const direction = Math.abs(dx) > Math.abs(dy) ? across : along;
    if (direction !== swipe.direction) {
      this.end();
      this.swiped.emit(direction);
    }
    this.swipe = { pointerId, x, y, direction };
  }

  protected lift({ pointerId, type }: PointerEvent): void {
    const { swipe } = this;
    if (pointerId !== swipe?.pointerId) return;
    this.end();
    if (swipe.direction || type === 'pointercancel') return;
    const { left, top, width } = this.field.getBoundingClientRect();
    const lineAt = (offset: number): number =>
      Math.min(Math.max(Math.floor((this.cells() * offset) / width), 0), this.cells() - 1);
    this.cellTapped.emit({ column: lineAt(swipe.x - left), row: lineAt(swipe.y - top) });
  }

  protected end(): void {
    if (this.swipe?.direction) this.swipeEnded.emit(this.swipe.direction);
    this.swipe = null;
  }
}
