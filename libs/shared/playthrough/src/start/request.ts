import type { Entry, GameRecord, Owner, PlayedGame, Rival } from '@parlour/shared/rules';
import * as v from 'valibot';
import type { Game, GameTypes } from '../game';
import { isUnderWay, type Playthrough } from '../playthrough';

/** A game with options of the player's choosing. */
export type OrdinaryRequest<T extends GameTypes = GameTypes> = Entry<T['options']> & {
  /** As an address has it, and refused if it is no seed. Without it, one is drawn. */
  readonly seed?: string;
  /** Makes it a match between these. */
  readonly players?: readonly Owner[];
};

/**
 * An ordinary game, the daily of today or an earlier `day`, the very game that a rival played, or
 * one that begins with some `moves` made, and so counts as having a fixed seed.
 */
export type GameRequest<T extends GameTypes = GameTypes> =
  | OrdinaryRequest<T>
  | { readonly isDaily: true; readonly day?: string }
  | { readonly rival: Rival; readonly setup: T['setup']; readonly seed: number }
  | Pick<GameRecord<T['setup'], T['move']>, 'setup' | 'seed' | 'moves'>;

/** Why a game that was asked for has not come. One that failed has its `request` if that made sense. */
export type Obstacle<T extends GameTypes = GameTypes> =
  | { readonly kind: 'dealing' }
  | { readonly kind: 'under-way'; readonly request: GameRequest<T>; readonly saved: PlayedGame }
  | { readonly kind: 'failed'; readonly reason: string; readonly request?: OrdinaryRequest<T> };

/**
 * The request for another go at a playthrough. A fixed seed stays, and so does a challenge.
 * A daily leads to an ordinary game once its try is spent. After a match, the next player begins.
 */
export function requestLike<T extends GameTypes>(
  { dealer }: Game<T>,
  like: Playthrough<T>,
): GameRequest<T> {
  const { seeding, day, rival, seat, outcome } = like;
  const { setup, seed } = like.record;
  if (rival) return { rival, setup, seed };
  if (seeding === 'daily' && !outcome && !isUnderWay(like))
    return { isDaily: true, ...(like.isLate && { day }) };
  const options = v.parse(dealer.optionsSchema, setup);
  if (!seat) return { options, ...(seeding === 'fixed' && { seed: String(seed) }) };
  const first = outcome ? 1 : 0;
  return { options, players: [...seat.players.slice(first), ...seat.players.slice(0, first)] };
}
