import type { GameRules } from '@parlour/shared/rules';

/** The same rules, but all that they are handed is frozen first, so that changing it throws. */
export function freezing<Setup, State, Move>(
  rules: GameRules<Setup, State, Move>,
): GameRules<Setup, State, Move> {
  const { timer } = rules;
  return {
    ...rules,
    start: (setup, seed) => rules.start(deepFreeze(setup), seed),
    play: (state, move, at) => rules.play(deepFreeze(state), deepFreeze(move), at),
    outcome: (state) => rules.outcome(deepFreeze(state)),
    timer: timer && {
      deadlines: (state) => timer.deadlines(deepFreeze(state)),
      expire: (state, at) => timer.expire(deepFreeze(state), at),
    },
  };
}

function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) {
    for (const part of Object.values(value)) deepFreeze(part);
  }
  return Object.freeze(value);
}
