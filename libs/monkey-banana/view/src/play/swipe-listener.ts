import { Directive, output } from '@angular/core';
import type { Direction } from '@parlour/monkey-banana/model';

/** How far a finger travels before it counts as a swipe, in CSS pixels. */
const THRESHOLD = 20;

/** Reports a swipe as a key that stays down until the finger turns or lifts. */
@Directive({
  selector: '[plSwipeListener]',
  host: {
    style: 'touch-action: none',
    '(pointerdown)': 'touch($event)',
    '(pointermove)': 'drag($event)',
    '(document:pointerup)': 'lift()',
    '(document:pointercancel)': 'lift()',
  },
})
export class SwipeListener {
  readonly swiped = output<Direction>();
  readonly swipeEnded = output<Direction>();

  private anchor: { x: number; y: number } | null = null;
  private direction: Direction | null = null;

  protected touch({ clientX, clientY }: PointerEvent): void {
    this.anchor = { x: clientX, y: clientY };
  }

  protected drag(event: PointerEvent): void {
    if (!this.anchor) return;
    const [dx, dy] = [event.clientX - this.anchor.x, event.clientY - this.anchor.y];
    if (Math.hypot(dx, dy) < THRESHOLD) return;

    const [across, along] = [dx > 0 ? 'right' : 'left', dy > 0 ? 'down' : 'up'] as const;
    const direction = Math.abs(dx) > Math.abs(dy) ? across : along;
    if (direction !== this.direction) this.swiped.emit(direction);
    this.direction = direction;
    this.touch(event);
  }

  protected lift(): void {
    if (this.direction) this.swipeEnded.emit(this.direction);
    this.anchor = null;
    this.direction = null;
  }
}
