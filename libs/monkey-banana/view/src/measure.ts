import type { MonkeyBananaSetup } from '@parlour/monkey-banana/model';
import type { Measure } from '@parlour/shared/ui';

const MINUTE = 60_000;

/** It rises with more bananas in a loss and with less time in a win, so both go on one chart. */
const PACE: Measure = {
  label: $localize`Bananas a minute`,
  kind: 'count',
  better: 'higher',
  of: ({ score, rank: [, time] }) => (time ? (score * MINUTE) / time : 0),
};

const SPARE_STEPS: Measure = {
  label: $localize`Steps to spare`,
  kind: 'count',
  better: 'higher',
  of: ({ result, rank: [, shortfall = 0] }) => (result === 'win' ? 0 - shortfall : null),
};

const BANANAS: Measure = {
  label: $localize`Bananas`,
  kind: 'count',
  better: 'higher',
  of: ({ score }) => score,
};

const STEPS: Measure = {
  label: $localize`Steps`,
  kind: 'count',
  better: 'lower',
  of: ({ result, rank: [, steps = 0] }) => (result === 'win' ? steps : null),
};

/** The pace of a classic game, the thrift of an untimed one or a level, or the haul of an endless one. */
export function measureOf({ mode }: MonkeyBananaSetup): Measure {
  return { classic: PACE, untimed: SPARE_STEPS, endless: BANANAS, journey: STEPS }[mode];
}
