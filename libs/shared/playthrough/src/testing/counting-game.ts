import { accept, refuse, type GameRules } from '@parlour/shared/rules';
import * as v from 'valibot';
import type { Game, GameTypes } from '../game';

/** Count up to `goal` before `limit` milliseconds have passed. */
interface Options {
  readonly goal: number;
  readonly limit: number;
}

/** `card` stands for whatever a real game deals. */
export interface Setup extends Options {
  readonly card: number;
}

/** How far the player has counted. */
interface State extends Options {
  readonly count: number;
  readonly isLate: boolean;
}

/** `cheat` is always refused, and `dawdle` costs 300 milliseconds. */
export type Move = 'count' | 'cheat' | 'dawdle';

/** The game on which this library is tested. */
export type CountingGame = Game<GameTypes<Options, unknown, Setup, State, Move>>;

const optionEntries = { goal: v.number(), limit: v.number() };

const rules: Omit<GameRules<Setup, State, Move>, 'id'> = {
  version: 1,
  setupSchema: v.object({ ...optionEntries, card: v.number() }),
  moveSchema: v.picklist(['count', 'cheat', 'dawdle']),
  timer: { deadlines: ({ limit }) => [limit], expire: (state) => ({ ...state, isLate: true }) },
  start: ({ goal, limit }) => ({ goal, limit, count: 0, isLate: false }),
  play(state, move) {
    if (move === 'cheat') return refuse({ kind: 'cheating' });
    if (move === 'dawdle') return accept({ ...state, limit: state.limit - 300 });
    return accept({ ...state, count: state.count + 1 });
  },
  outcome({ goal, count, isLate }) {
    if (count < goal && !isLate) return null;
    const result = isLate ? 'loss' : 'win';
    return { result, score: count, rank: [goal - count], kind: 'counted', figures: { count } };
  },
  category: ({ goal }) => `to-${goal}`,
};

/** A timed game, unless `changes` say otherwise. */
export function countingGame(id: string, changes: Partial<CountingGame> = {}): CountingGame {
  return {
    rules: { ...rules, id },
    dealer: {
      optionsSchema: v.object(optionEntries),
      deal: (options, seed) => accept({ ...options, card: seed % 52 }),
    },
    clock: () => 'runs',
    asksFor: 'name',
    daily: () => ({ goal: 2, limit: 5000 }),
    ...changes,
  };
}
