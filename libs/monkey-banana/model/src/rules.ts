import type { GameRules } from '@parlour/shared/rules';
import * as v from 'valibot';
import { outcomeOf, soFarOf, type ChaseSummary } from './final/outcome';
import { deadlinesOf, expire, press, startChase, type Chase, type StepRefusal } from './play/chase';
import { DIRECTIONS, type Direction } from './play/field';
import { setupSchema, type MonkeyBananaSetup } from './startup/setup';

/** Monkey Banana: reach bananas before the time or the steps run out. A move is a key press. */
export const monkeyBananaRules: GameRules<
  MonkeyBananaSetup,
  Chase,
  Direction,
  StepRefusal,
  ChaseSummary
> = {
  id: 'monkey-banana',
  version: 1,
  setupSchema,
  moveSchema: v.picklist(DIRECTIONS),
  timer: { deadlines: deadlinesOf, expire },
  start: startChase,
  play: press,
  outcome: outcomeOf,
  soFar: soFarOf,
  category: ({ mode }) => mode,
};
