import { foldName } from './name';
import { GUEST, type Owner, type Player } from './player';
import type { GameRecord } from './progress';

/**
 * Where a game's seed can come from. Each kind ranks apart: a `fixed` seed can be practised, a
 * `daily` has one try, and the deal of a `challenge`, `match` or `room` is another player's too.
 */
export const SEEDINGS = ['random', 'fixed', 'daily', 'challenge', 'match', 'room'] as const;

/** One of `SEEDINGS`. */
export type Seeding = (typeof SEEDINGS)[number];

/** How the sender of a challenge played. The setup and seed are those of the receiver's record. */
export interface Rival extends Pick<GameRecord, 'moves' | 'elapsed'> {
  readonly player: string;
}

/** One player's place in a match on one device. */
export interface Seat {
  readonly matchId: string;
  /** Everyone in the match, in the order of their turns. */
  readonly players: readonly Owner[];
  /** Which of them this is, from 0. */
  readonly index: number;
}

/** Who plays a game, and on what occasion. It stays the same from the deal to the result. */
export interface GameHeader extends Owner {
  /** Tells the playthrough from every other, so that storing it twice keeps it once. */
  readonly id: string;
  readonly seeding: Seeding;
  /** The local date of a daily, as `2031-07-09`. */
  readonly day?: string;
  /** Marks a daily that was dealt after its day. */
  readonly isLate?: true;
  /** The game that a challenge is played against. */
  readonly rival?: Rival;
  readonly seat?: Seat;
}

/** What a startup screen collects. Only a game that asks for a name or initials has a `player`. */
export interface Entry<Options> {
  readonly player?: string;
  readonly options: Options;
}

/** The header alone, out of anything that has one. */
export function headerOf(game: GameHeader): GameHeader {
  const { id, playerId, player, seeding, day, isLate, rival, seat } = game;
  const occasion = { ...(day && { day }), ...(isLate && { isLate }), ...(rival && { rival }) };
  return { id, playerId, player, seeding, ...occasion, ...(seat && { seat }) };
}

/** Whether a game is a player's own, or a match that they are in. */
export function involves(game: GameHeader, id: string): boolean {
  return [game, ...(game.seat?.players ?? [])].some(({ playerId }) => playerId === id);
}

/** A game with one player in place of another. Initials, or a name that was typed, stay. */
export function handedOver<Game extends GameHeader>(game: Game, from: Player, to: Player): Game {
  if (!involves(game, from.id)) return game;
  const change = <Each extends Owner>(owner: Each): Each => {
    if (owner.playerId !== from.id) return owner;
    const isByName = foldName(owner.player) === foldName(from.name) && from.name !== to.name;
    return { ...owner, playerId: to.id, player: isByName ? to.name : owner.player };
  };
  const { seat } = game;
  return { ...change(game), ...(seat && { seat: { ...seat, players: seat.players.map(change) } }) };
}

/** A game in which the guest's places go to whoever has them in another copy of it. */
export function claimedAs<Game extends GameHeader>(game: Game, copy: GameHeader): Game {
  const claim = <Each extends Owner>(owner: Each, { playerId, player }: Owner = owner): Each =>
    owner.playerId === GUEST.id && playerId !== GUEST.id ? { ...owner, playerId, player } : owner;
  const [own, { seat }] = [claim(game, copy), game];
  const players = seat?.players.map((each, index) => claim(each, copy.seat?.players[index])) ?? [];
  const isSame = players.every((each, index) => each === seat?.players[index]);
  return isSame ? own : { ...own, seat: { ...seat, players } };
}

/** A rival's game as a record that can be replayed, given the receiver's `own`. */
export function recordOfRival({ moves, elapsed }: Rival, own: GameRecord): GameRecord {
  return { ...own, moves, elapsed };
}

/** The name of a game's player or, in a match, of each in the order of their turns. */
export function namesIn({ player, seat }: GameHeader): string[] {
  return seat?.players.map((each) => each.player) ?? [player];
}
