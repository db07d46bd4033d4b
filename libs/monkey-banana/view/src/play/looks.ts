import { linkedSignal, type Signal } from '@angular/core';
import type { Direction } from '@parlour/monkey-banana/model';

/** The side that a monkey shows. It is drawn side on, so going up or down it keeps the last. */
export function sideSignal(facing: () => Direction | undefined): Signal<Direction> {
  return linkedSignal<Direction | undefined, Direction>({
    source: facing,
    computation: (way, previous) =>
      way === 'left' || way === 'right' ? way : (previous?.value ?? 'left'),
  });
}
