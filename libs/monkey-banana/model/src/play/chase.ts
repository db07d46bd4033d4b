import { accept, refuse, type Verdict } from '@parlour/shared/rules';
import type { MonkeyBananaSetup } from '../startup/setup';
import { BANANA_TIME, BANANAS_TO_WIN, placeBanana, trailCell, type Banana } from './banana';
import { budgetOf, perfectRoute } from './budget';
import { isSameCell, type Direction } from './field';
import { notify, type Monkey } from './monkey';

/** The length of a classic game, in milliseconds. */
export const GAME_TIME = 30_000;

/** The game releases the key this long after a step, which makes 8 steps a second. */
const STEP_TIME = 125;

/** A game of Monkey Banana. */
export interface Chase {
  readonly seed: number;
  readonly monkey: Monkey;
  readonly banana: Banana;
  readonly score: number;
  /** What remains of an untimed game's budget. It is null in a game against the clock. */
  readonly stepsLeft: number | null;
  /** When the step under way ends, or null while the monkey is idle. */
  readonly releaseAt: number | null;
  /** The play time of the tenth banana, the end of time or the last step, once one has come. */
  readonly endedAt: number | null;
}

/** Sets the monkey and the first banana on different cells. */
export function startChase({ mode }: MonkeyBananaSetup, seed: number): Chase {
  const cell = trailCell(seed, 0);
  const isTimed = mode === 'classic';
  return {
    seed,
    monkey: { cell, facing: 'left', state: 'idle' },
    banana: placeBanana(seed, 1, isTimed ? BANANA_TIME : null, [cell]),
    score: 0,
    stepsLeft: isTimed ? null : budgetOf(seed),
    releaseAt: null,
    endedAt: null,
  };
}

/** Passes a key press to the monkey. On a budget, a press against the edge spends no step. */
export function press(chase: Chase, direction: Direction, at: number): Verdict<Chase> {
  const monkey = notify(chase.monkey, direction);
  if (monkey === chase.monkey) return refuse('The monkey is in the middle of a step.');

  const stepped = eat({ ...chase, monkey, releaseAt: at + STEP_TIME }, at);
  if (chase.stepsLeft === null) return accept(stepped);
  if (isSameCell(monkey.cell, chase.monkey.cell)) return refuse('The edge is in the way.');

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

function timeLimitOf({ stepsLeft }: Chase): number | null {
  return stepsLeft === null ? GAME_TIME : null;
}

/** Scores the banana if the monkey stands on it. */
function eat(chase: Chase, at: number): Chase {
  if (!isSameCell(chase.monkey.cell, chase.banana.cell)) return chase;
  const fed = { ...chase, score: chase.score + 1 };
  return fed.score === BANANAS_TO_WIN ? { ...fed, endedAt: at } : nextBanana(fed, at);
}

function nextBanana(chase: Chase, at: number): Chase {
  const { seed, monkey, banana } = chase;
  const movesAt = banana.movesAt === null ? null : at + BANANA_TIME;
  const taken = [monkey.cell, banana.cell];
  return { ...chase, banana: placeBanana(seed, banana.number + 1, movesAt, taken) };
}
