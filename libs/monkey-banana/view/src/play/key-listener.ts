import { Directive, output } from '@angular/core';
import { DIRECTIONS, type Direction } from '@parlour/monkey-banana/model';

/** Arrows go by what the key means, and WASD by where it is, whatever the layout or Caps Lock. */
const KEYS: Readonly<Partial<Record<string, Direction>>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  KeyW: 'up',
  KeyS: 'down',
  KeyA: 'left',
  KeyD: 'right',
};

/** Reports direction keys going down and coming up. It knows nothing of the monkey's states. */
@Directive({
  selector: '[plKeyListener]',
  host: {
    '(document:keydown)': 'keyDown($event)',
    '(document:keyup)': 'keyUp($event)',
    '(window:blur)': 'liftAll()',
  },
})
export class KeyListener {
  readonly keyPressed = output<Direction>();
  readonly keyLifted = output<Direction>();

  protected keyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) {
      // The browser's shortcut goes ahead, and may swallow the key-up of a key that is held.
      this.liftAll();
      return;
    }
    const direction = directionOf(event);
    if (!direction) return;
    event.preventDefault();
    if (!event.repeat) this.keyPressed.emit(direction);
  }

  protected keyUp(event: KeyboardEvent): void {
    const direction = directionOf(event);
    if (direction) this.keyLifted.emit(direction);
  }

  protected liftAll(): void {
    for (const direction of DIRECTIONS) this.keyLifted.emit(direction);
  }
}

function directionOf({ key, code }: KeyboardEvent): Direction | undefined {
  return KEYS[key] ?? KEYS[code];
}
