import type { GameRules } from '@parlour/shared/rules';
import { outcomeOf, soFarOf, type ChaseSummary } from './final/outcome';
import { release, startJourney, walk, type Journey } from './journey/journey';
import { journeyOutcomeOf, unfinished, type JourneySummary } from './journey/outcome';
import { deadlinesOf, expire, press, startChase, type Chase, type StepRefusal } from './play/chase';
import { stepSchema, type Step } from './play/move';
import { setupSchema, type MonkeyBananaSetup } from './startup/setup';

/** A chase on the open field, or a level of the journey. */
export type MonkeyBananaState = Chase | Journey;

/** What a top ten shows of either. */
export type MonkeyBananaSummary = ChaseSummary | Extract<JourneySummary, { kind: 'stars' }>;

/** Monkey Banana: reach bananas before the time or the steps run out. A move is a step. */
export const monkeyBananaRules: GameRules<
  MonkeyBananaSetup,
  MonkeyBananaState,
  Step,
  StepRefusal,
  MonkeyBananaSummary
> = {
  id: 'monkey-banana',
  version: 1,
  setupSchema,
  moveSchema: stepSchema,
  timer: {
    deadlines: (state) =>
      'level' in state ? [state.releaseAt].filter((at) => at !== null) : deadlinesOf(state),
    expire: (state, at) => ('level' in state ? release(state) : expire(state, at)),
  },
  start: (setup, seed) =>
    setup.mode === 'journey' ? startJourney(setup.level) : startChase(setup, seed),
  play: (state, step, at) => ('level' in state ? walk(state, step, at) : press(state, step, at)),
  outcome: (state) => ('level' in state ? journeyOutcomeOf(state) : outcomeOf(state)),
  soFar: (state) => ('level' in state ? unfinished(state) : soFarOf(state)),
  category: (setup) => (setup.mode === 'journey' ? `journey/${setup.level}` : setup.mode),
};
