import { accept, refuse, type Message, type Verdict } from '@parlour/shared/rules';
import { drawRivalThrow } from '../rivals/rivals';
import { FORMATS, type Tally } from '../startup/match-format';
import type { MatchSetup } from '../startup/setup';
import { beats, VARIANTS, type Throw, type Victory } from '../startup/variant';
import { drawComputerThrow } from './computer';

/**
 * Ties could otherwise go on for ever, and a record full of them would take too long to replay.
 * Chance never comes near it: the longest match, of 197 rounds, takes about 300 throws.
 */
export const MOST_SHOWDOWNS = 1000;

/** One showing of hands. It is a round only if somebody wins it. */
export interface Showdown {
  readonly player: Throw;
  readonly computer: Throw;
  /** Who won and by which rule, or null for a tie. */
  readonly decision: { readonly winner: keyof Tally; readonly victory: Victory } | null;
}

/** All of a match that the player may see. */
export interface Match {
  readonly setup: MatchSetup;
  readonly showdowns: readonly Showdown[];
}

/** A match, with what is hidden from the player. */
export interface MatchState {
  readonly match: Match;
  readonly seed: number;
  /** The computer's next throw, which is drawn before the player picks. */
  readonly sealedThrow: Throw;
}

/** Draws the computer's next throw, which makes a match ready for the player's pick. */
export function seal(match: Match, seed: number): MatchState {
  const {
    setup: { variant, quirk },
    showdowns,
  } = match;
  const sealedThrow = quirk
    ? drawRivalThrow(quirk, showdowns, seed)
    : drawComputerThrow(VARIANTS[variant], seed, showdowns.length);
  return { match, seed, sealedThrow };
}

/** Sets the player's pick against the throw that the computer has already drawn. */
export function showHands(
  { match, seed, sealedThrow }: MatchState,
  pick: Throw,
): Verdict<MatchState, Message<'no-such-throw'>> {
  const variant = VARIANTS[match.setup.variant];
  if (!variant.throws.includes(pick)) return refuse({ kind: 'no-such-throw' });

  const won = beats(variant, pick, sealedThrow);
  const victory = won ?? beats(variant, sealedThrow, pick);
  const showdown: Showdown = {
    player: pick,
    computer: sealedThrow,
    decision: victory ? { winner: won ? 'player' : 'computer', victory } : null,
  };
  return accept(seal({ ...match, showdowns: [...match.showdowns, showdown] }, seed));
}

/** How many rounds each side has won. */
export function tallyOf({ showdowns }: Match): Tally {
  const winsOf = (side: keyof Tally): number =>
    showdowns.filter(({ decision }) => decision?.winner === side).length;
  return { player: winsOf('player'), computer: winsOf('computer') };
}

/** The fewest rounds that the match still needs, under its format. */
export function roundsToPlay(match: Match): number {
  if (match.showdowns.length >= MOST_SHOWDOWNS) return 0;
  const { player, computer } = tallyOf(match);
  const { format, length } = match.setup;
  return FORMATS[format].roundsToPlay(length, player + computer, Math.max(player, computer));
}
