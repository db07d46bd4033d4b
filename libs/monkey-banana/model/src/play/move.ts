import * as v from 'valibot';
import { DIRECTIONS, type Direction } from './field';

const TAPPED = 'tap-';

/** One step: a key's, or one of those that a tap on the field led to. */
export type Step = Direction | `tap-${Direction}`;

/** Checks a step that comes back from storage. */
export const stepSchema: v.GenericSchema<Step> = v.picklist([
  ...DIRECTIONS,
  ...DIRECTIONS.map(tapped),
]);

/** A step on the way to a cell that was tapped. */
export function tapped(direction: Direction): Step {
  return `${TAPPED}${direction}`;
}

/** The way that a step goes. */
export function directionOf(step: Step): Direction {
  return step.replace(TAPPED, '') as Direction;
}
