import { accept, refuse, type Verdict } from '@parlour/shared/rules';
import { placeBanana, trailCell, type Banana } from './banana';
import { isSameCell, type Direction } from './field';
import { notify, type Monkey } from './monkey';

/** How many bananas win. */
export const BANANAS_TO_WIN = 10;

/** The length of a game, in milliseconds. */
export const GAME_TIME = 30_000;

/** The game releases the key this long after a step, which makes 8 steps a second. */
const STEP_TIME = 125;

/** A game of Monkey Banana. */
export interface Chase {
  readonly seed: number;
  readonly monkey: Monkey;
  readonly banana: Banana;
  readonly score: number;
  /** When the step under way ends, or null while the monkey is idle. */
  readonly releaseAt: number | null;
  /** The play time of the tenth banana or of the end of time, once either has come. */
  readonly endedAt: number | null;
}

/** Sets the monkey and the first banana on different cells. */
export function startChase(seed: number): Chase {
  const cell = trailCell(seed, 0);
  return {
    seed,
    monkey: { cell, facing: 'left', state: 'idle' },
    banana: placeBanana(seed, 1, 0, [cell]),
    score: 0,
    releaseAt: null,
    endedAt: null,
  };
}

/** Passes a key press to the monkey, who eats the banana if the step reaches it. */
export function press(chase: Chase, direction: Direction, at: number): Verdict<Chase> {
  const monkey = notify(chase.monkey, direction);
  if (monkey === chase.monkey) return refuse('The monkey is in the middle of a step.');

  const stepped = { ...chase, monkey, releaseAt: at + STEP_TIME };
  if (!isSameCell(monkey.cell, chase.banana.cell)) return accept(stepped);

  const fed = { ...stepped, score: chase.score + 1 };
  return accept(fed.score === BANANAS_TO_WIN ? { ...fed, endedAt: at } : nextBanana(fed, at));
}

/** When time runs out, when the banana moves, and when the step under way ends. */
export function deadlinesOf({ banana, releaseAt }: Chase): number[] {
  return [GAME_TIME, banana.movesAt, ...(releaseAt === null ? [] : [releaseAt])];
}

/** Meets one deadline that falls at `at`. The end of the game goes before any other. */
export function expire(chase: Chase, at: number): Chase {
  if (at === GAME_TIME) return { ...chase, endedAt: at };
  if (at === chase.banana.movesAt) return nextBanana(chase, at);
  return { ...chase, monkey: notify(chase.monkey, 'released'), releaseAt: null };
}

function nextBanana(chase: Chase, at: number): Chase {
  const { seed, monkey, banana } = chase;
  return { ...chase, banana: placeBanana(seed, banana.number + 1, at, [monkey.cell, banana.cell]) };
}
