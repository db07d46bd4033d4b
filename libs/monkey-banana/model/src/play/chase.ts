import { accept, refuse, type Message, type Verdict } from '@parlour/shared/rules';
import type { ChaseSetup } from '../startup/setup';
import { BANANA_TIME, BANANAS_TO_WIN, placeBanana, trailCell, type Banana } from './banana';
import { budgetOf, perfectRoute } from './budget';
import { layBanana, openEndless, wind, type Endless } from './endless';
import { isAmong, isSameCell, type Cell } from './field';
import { notify, STEP_TIME, type Monkey } from './monkey';
import { directionOf, type Step } from './move';

/** The length of a classic game, in milliseconds. */
export const GAME_TIME = 30_000;

/** A game of Monkey Banana. */
export interface Chase {
  readonly seed: number;
  readonly monkey: Monkey;
  readonly banana: Banana;
  /** The cells that the monkey cannot enter. Only an endless game has any. */
  readonly obstacles: readonly Cell[];
  readonly score: number;
  /** The clocks and the growth of an endless game. It is null in the other modes. */
  readonly endless: Endless | null;
  /** What remains of an untimed game's budget. It is null in a game against the clock. */
  readonly stepsLeft: number | null;
  /** When the step under way ends, or null while the monkey is idle. */
  readonly releaseAt: number | null;
  /** The play time of the tenth banana, the end of time or the last step, once one has come. */
  readonly endedAt: number | null;
  /** Whether any step came of a tap on the field, and not of an arrow or a swipe. */
  readonly isTapped?: true;
}

/** Sets the monkey and the first banana on different cells. */
export function startChase({ mode }: ChaseSetup, seed: number): Chase {
  const cell = trailCell(seed, 0);
  const isTimed = mode !== 'untimed';
  const chase: Chase = {
    seed,
    monkey: { cell, facing: 'left', state: 'idle' },
    banana: placeBanana(seed, 1, isTimed ? BANANA_TIME : null, [cell]),
    obstacles: [],
    score: 0,
    endless: null,
    stepsLeft: isTimed ? null : budgetOf(seed),
    releaseAt: null,
    endedAt: null,
  };
  return mode === 'endless' ? { ...chase, ...openEndless(seed, cell) } : chase;
}

/** Why a key press is no step. */
export type StepRefusal = Message<'mid-step' | 'obstacle' | 'edge' | 'locked'>;

/** Passes a key press to the monkey. Only in a classic game is a press against the edge a step. */
export function press(chase: Chase, step: Step, at: number): Verdict<Chase, StepRefusal> {
  const direction = directionOf(step);
  const monkey = notify(chase.monkey, direction);
  if (monkey === chase.monkey) return refuse({ kind: 'mid-step' });
  if (isAmong(chase.obstacles, monkey.cell)) return refuse({ kind: 'obstacle' });

  const isClassic = chase.stepsLeft === null && chase.endless === null;
  if (!isClassic && isSameCell(monkey.cell, chase.monkey.cell)) return refuse({ kind: 'edge' });

  const stepped = eat(
    { ...chase, ...(step !== direction && { isTapped: true }), monkey, releaseAt: at + STEP_TIME },
    at,
  );
  if (chase.stepsLeft === null) return accept(stepped);

  const stepsLeft = chase.stepsLeft - 1;
  return accept({ ...stepped, stepsLeft, endedAt: stepsLeft === 0 ? at : stepped.endedAt });
}

/** The steps that a perfect route from here would leave over. Below zero, no win is possible. */
export function spareStepsOf({ seed, monkey, banana, stepsLeft }: Chase): number | null {
  return stepsLeft === null ? null : stepsLeft - perfectRoute(seed, monkey.cell, banana.number);
}

/** When time runs out, when the banana moves, and when the step under way ends. */
export function deadlinesOf(chase: Chase): number[] {
  return [timeLimitOf(chase), chase.banana.movesAt, chase.releaseAt].filter((at) => at !== null);
}

/** Meets one deadline that falls at `at`. The end of the game goes before any other. */
export function expire(chase: Chase, at: number): Chase {
  if (at === timeLimitOf(chase)) return { ...chase, endedAt: at };
  if (at === chase.banana.movesAt) return nextBanana(chase, at);
  return { ...chase, monkey: notify(chase.monkey, 'released'), releaseAt: null };
}

/** The play time at which the game's clock runs out as things stand, or null if it has none. */
export function timeLimitOf({ endless, stepsLeft }: Chase): number | null {
  if (endless) return endless.timeLimit;
  return stepsLeft === null ? GAME_TIME : null;
}

/** Whether the monkey has eaten enough to win, which in an endless game it never has. */
export function hasWon({ endless, score }: Chase): boolean {
  return endless === null && score === BANANAS_TO_WIN;
}

/** Scores the banana if the monkey stands on it. */
function eat(chase: Chase, at: number): Chase {
  if (!isSameCell(chase.monkey.cell, chase.banana.cell)) return chase;
  const fed = { ...chase, score: chase.score + 1 };
  if (hasWon(fed)) return { ...fed, endedAt: at };

  const next = nextBanana(fed, at);
  return next.endless ? { ...next, endless: wind(next.endless, at) } : next;
}

function nextBanana(chase: Chase, at: number): Chase {
  const { seed, monkey, banana, endless } = chase;
  if (endless) return { ...chase, ...layBanana(seed, endless, monkey.cell, banana.cell, at) };

  const movesAt = banana.movesAt === null ? null : at + BANANA_TIME;
  const taken = [monkey.cell, banana.cell];
  return { ...chase, banana: placeBanana(seed, banana.number + 1, movesAt, taken) };
}
