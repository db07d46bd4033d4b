import type { GameRules } from '@parlour/shared/rules';
import * as v from 'valibot';
import { outcomeOf } from './final/outcome';
import { deadlinesOf, expire, press, startChase, type Chase } from './play/chase';
import { DIRECTIONS, type Direction } from './play/field';

/** There is one way to play, which has a name so that records can tell it from others. */
export interface MonkeyBananaSetup {
  readonly mode: 'classic';
}

/** Monkey Banana: reach ten bananas in thirty seconds. A move is a key press. */
export const monkeyBananaRules: GameRules<MonkeyBananaSetup, Chase, Direction> = {
  id: 'monkey-banana',
  version: 1,
  setupSchema: v.object({ mode: v.literal('classic') }),
  moveSchema: v.picklist(DIRECTIONS),
  timer: { deadlines: deadlinesOf, expire },
  start: (_setup, seed) => startChase(seed),
  play: press,
  outcome: outcomeOf,
  category: ({ mode }) => mode,
};
