import { drawAt, itemAt } from '@parlour/shared/rules';
import { stepFrom, type Place } from './board';

/**
 * The ten equally likely ways for an aimed penny to drift: not at all, twice over, or one square
 * in each of eight directions. Stored games depend on their order.
 */
// prettier-ignore
const DRIFTS: readonly Place[] = [
  [-1, -1], [-1, 0],         [-1, 1],
  [ 0, -1], [ 0, 0], [0, 0], [ 0, 1],
  [ 1, -1], [ 1, 0],         [ 1, 1],
];

/** A square on which an aimed penny may land. */
export interface Chance {
  readonly square: number;
  readonly percent: number;
}

/**
 * Where an aimed penny lands, after `tossed` others. Its drift takes no notice of the aim, so two
 * players of one seed have the same luck wherever they aim.
 */
export function scatter(aim: number, seed: number, tossed: number): number {
  return stepFrom(aim, itemAt(DRIFTS, drawAt(seed, tossed, DRIFTS.length)));
}

/** Every square that an aim can lead to, in board order. The rim gathers the chances at an edge. */
export function chancesAround(aim: number): Chance[] {
  const landings = DRIFTS.map((drift) => stepFrom(aim, drift));
  return [...new Set(landings)]
    .sort((one, other) => one - other)
    .map((square) => ({
      square,
      percent: (100 * landings.filter((landing) => landing === square).length) / DRIFTS.length,
    }));
}
