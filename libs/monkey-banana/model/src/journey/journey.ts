import { accept, itemAt, refuse, type Verdict } from '@parlour/shared/rules';
import type { StepRefusal } from '../play/chase';
import { isAmong, isSameCell, stepsBetween, type Cell } from '../play/field';
import { notify, STEP_TIME, type Monkey } from '../play/monkey';
import { directionOf, type Step } from '../play/move';
import { LEVELS } from './levels';
import { cellBeside, cellsWith, crabsAt, groundAt } from './map';

/** A monkey that has taken this many steps is worn out, and the level is lost. */
export const MOST_STEPS = 200;

/** One level of the journey. It has no clock, and the crabs move only as the monkey does. */
export interface Journey {
  readonly level: number;
  readonly monkey: Monkey;
  /** Those that have yet to be eaten. */
  readonly bananas: readonly Cell[];
  /** Where the key lies, until it is picked up. While it does, every gate is shut. */
  readonly key: Cell | null;
  readonly steps: number;
  /** What came of the last step. */
  readonly last: 'start' | 'step' | 'meal' | 'key' | 'pinch';
  /** How many cells that step covered, which on ice is more than one. */
  readonly stride: number;
  /** When the step under way ends, or null while the monkey is idle. */
  readonly releaseAt: number | null;
  /** Whether any step came of a tap on the field. */
  readonly isTapped?: true;
}

/** A level as it is drawn. */
export function startJourney(level: number): Journey {
  return {
    level,
    monkey: { cell: homeOf(level), facing: 'right', state: 'idle' },
    bananas: cellsWith(level, 'B'),
    key: cellsWith(level, 'K')[0] ?? null,
    steps: 0,
    last: 'start',
    stride: 0,
    releaseAt: null,
  };
}

/** Why the monkey cannot enter a cell, if it cannot. */
export function barAt({ level, key }: Journey, cell: Cell): StepRefusal['kind'] | null {
  const ground = groundAt(level, cell);
  if (ground === 'gate') return key ? 'locked' : null;
  if (ground === 'wall') return 'obstacle';
  return ground === 'edge' ? 'edge' : null;
}

/** The cells on which a step would now end in a pinch: where each crab is, and where it is going. */
function dangersOf({ level, steps }: Journey): Cell[] {
  return [...crabsAt(level, steps), ...crabsAt(level, steps + 1)];
}

/** Passes a key press to the monkey. On ice it slides on, and a crab's pinch sends it back to the start. */
export function walk(journey: Journey, step: Step, at: number): Verdict<Journey, StepRefusal> {
  const { level, monkey: before, bananas, key } = journey;
  const direction = directionOf(step);
  const monkey = notify(before, direction);
  if (monkey === before) return refuse({ kind: 'mid-step' });
  let cell = cellBeside(before.cell, direction);
  const bar = barAt(journey, cell);
  if (bar) return refuse({ kind: bar });
  while (groundAt(level, cell) === 'ice' && !barAt(journey, cellBeside(cell, direction))) {
    cell = cellBeside(cell, direction);
  }

  const stride = stepsBetween(before.cell, cell);
  const stepped = {
    ...journey,
    ...(step !== direction && ({ isTapped: true } as const)),
    monkey: { ...monkey, cell },
    steps: journey.steps + 1,
    stride,
    releaseAt: at + stride * STEP_TIME,
  };
  if (isAmong(dangersOf(journey), cell))
    return accept({ ...stepped, monkey: { ...monkey, cell: homeOf(level) }, last: 'pinch' });
  if (key && isSameCell(key, cell)) return accept({ ...stepped, key: null, last: 'key' });
  const uneaten = bananas.filter((banana) => !isSameCell(banana, cell));
  return accept({
    ...stepped,
    bananas: uneaten,
    last: uneaten.length < bananas.length ? 'meal' : 'step',
  });
}

/** Ends the step under way. */
export function release(journey: Journey): Journey {
  return { ...journey, monkey: notify(journey.monkey, 'released'), releaseAt: null };
}

/** The most steps that earn a level's three stars, and its two. Any win earns one. */
export function targetsOf(level: number): readonly [three: number, two: number] {
  const { shortest } = itemAt(LEVELS, level - 1);
  return [shortest, Math.ceil(1.25 * shortest) + 2];
}

/** The stars for eating a level's bananas in so many steps. */
export function starsFor(level: number, steps: number): number {
  return 1 + targetsOf(level).filter((most) => steps <= most).length;
}

function homeOf(level: number): Cell {
  return itemAt(cellsWith(level, 'M'), 0);
}
