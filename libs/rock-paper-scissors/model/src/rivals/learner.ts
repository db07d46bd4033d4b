import { itemAt } from '@parlour/shared/rules';
import type { Showdown } from '../play/match';
import { VARIANTS, type Throw } from '../startup/variant';

const { throws: CYCLE } = VARIANTS.classic;

/** The classic throw that beats one. */
export function beaterOf(hand: Throw): Throw {
  return itemAt(CYCLE, (CYCLE.indexOf(hand) + 1) % CYCLE.length);
}

/** The classic throw that one beats. */
export function victimOf(hand: Throw): Throw {
  return beaterOf(beaterOf(hand));
}

/** The habits that the learner looks for in the player. Where two fit as well, the earlier is taken. */
const THEORIES = {
  rock: () => 'rock',
  paper: () => 'paper',
  scissors: () => 'scissors',
  repeat: (last) => last?.player,
  round: (last) => last && beaterOf(last.player),
  back: (last) => last && victimOf(last.player),
  copy: (last) => last?.computer,
  counter: (last) => last && beaterOf(last.computer),
} satisfies Record<string, (last: Showdown | undefined) => Throw | undefined>;

/** How much less each showdown counts than the one after it, so that a change of habit is noticed. */
const FADING = 0.75;

/** The habit that best fits the player's throws so far, and the next throw that it leads one to expect. */
export function lessonOf(
  showdowns: readonly Showdown[],
): { theory: keyof typeof THEORIES; guess: Throw } | null {
  const fits = (Object.keys(THEORIES) as (keyof typeof THEORIES)[]).map((theory) => {
    const foretell: (last: Showdown | undefined) => Throw | undefined = THEORIES[theory];
    const fit = showdowns.reduce(
      (sum, { player }, turn) => sum * FADING + Number(player === foretell(showdowns[turn - 1])),
      0,
    );
    return { theory, fit, guess: foretell(showdowns.at(-1)) };
  });
  const { theory, fit, guess } = fits.reduce((best, each) => (each.fit > best.fit ? each : best));
  return fit > 0 && guess ? { theory, guess } : null;
}
