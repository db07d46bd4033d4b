import { drawAt, itemAt } from '@parlour/shared/rules';
import type { Match, Showdown } from '../play/match';
import type { MatchSetup } from '../startup/setup';
import { VARIANTS, type Throw } from '../startup/variant';
import { QUIRK_IDS, QUIRKS, type QuirkId } from './quirks';

/** The six rivals from the easiest up, and one who has another habit each time. */
export const RIVAL_IDS = [
  'bear',
  'hamster',
  'parrot',
  'lion',
  'raccoon',
  'robot',
  'mystery',
] as const;

/** Names a rival. */
export type RivalId = (typeof RIVAL_IDS)[number];

const LADDER = {
  bear: 'rock',
  hamster: 'round',
  parrot: 'copy',
  lion: 'stick',
  raccoon: 'counter',
  robot: 'learn',
} as const;

/** Every match against a rival is this long, which is enough to spot a habit and then use it. */
export const RIVAL_MATCH = { variant: 'classic', format: 'first-to', length: 7 } as const;

/** A rival throws at random once in so many throws. */
const LAPSE = 6;

/** A rival's habit. The mystery rival's follows from the seed, and is never to learn. */
export function dealQuirk(rival: RivalId, seed: number): QuirkId {
  const fixed = QUIRK_IDS.filter((quirk) => quirk !== 'learn');
  return rival === 'mystery' ? itemAt(fixed, drawAt(seed, -1, fixed.length)) : LADDER[rival];
}

/** A rival's next throw. It is handed the hands that have been shown, and never the player's pick. */
export function drawRivalThrow(
  quirk: QuirkId,
  showdowns: readonly Showdown[],
  seed: number,
): Throw {
  const turn = showdowns.length;
  const isLapse = drawAt(seed, 2 * turn, LAPSE) === 0;
  const hands = (isLapse ? null : QUIRKS[quirk](showdowns)) ?? VARIANTS.classic.throws;
  return itemAt(hands, drawAt(seed, 2 * turn + 1, hands.length));
}

/** For each showdown, whether the rival kept to its habit, or null where that had nothing to go on. */
export function habitKeptIn({ setup: { quirk }, showdowns }: Match): (boolean | null)[] {
  return showdowns.map(
    ({ computer }, turn) =>
      (quirk && QUIRKS[quirk](showdowns.slice(0, turn))?.includes(computer)) ?? null,
  );
}

/** The rival who comes after that of a match, on the ladder of six. */
export function nextRivalOf({ rival }: MatchSetup): RivalId | undefined {
  const ladder = Object.keys(LADDER) as RivalId[];
  return ladder.find((_, rung) => rung > 0 && ladder[rung - 1] === rival);
}
