// The tables of games and moves.
import { seedOf, type Messages, type Sheet, type Tally } from '@parlour/rooms/model';
import type { GameRecord, GameRules, Outcome } from '@parlour/shared/rules';
import { isDeepStrictEqual } from 'node:util';
import type { Queries, Tables } from './database/tables';
import { readDeal } from './deals';

/** The most rows in one statement, since a database takes only so many parameters. */
const MOST_ROWS = 1000;

/** Names one player's game in one round. */
export interface Seat {
  readonly room: string;
  readonly round: number;
  readonly player: number;
}

/** The key of a seat's rows. */
export function gameIdOf({ room, round, player }: Seat): string {
  return `${room}.${round}.${player}`;
}

/** The games of a round, of those who have sent anything. */
export async function readSheets(
  db: Queries,
  room: string,
  round: number,
): Promise<(Sheet & Pick<Tables['games'], 'elapsed'>)[]> {
  const rows = await db
    .selectFrom('games')
    .selectAll()
    .where('room_id', '=', room)
    .where('round', '=', round)
    .execute();
  return rows.map(({ player, outcome, so_far, is_closed, count, elapsed }) => ({
    player,
    outcome: JSON.parse(outcome ?? 'null') as Outcome | null,
    soFar: JSON.parse(so_far ?? 'null') as Outcome | null,
    isClosed: is_closed === 1,
    count,
    elapsed,
  }));
}

/** A game's moves from one index up to another. */
export async function readMoves(
  db: Queries,
  seat: Seat,
  from: number,
  to: number,
): Promise<GameRecord['moves']> {
  if (from >= to) return [];
  const rows = await db
    .selectFrom('moves')
    .select(['at', 'move'])
    .where('game_id', '=', gameIdOf(seat))
    .where('position', '>=', from)
    .where('position', '<', to)
    .orderBy('position')
    .execute();
  return rows.map(({ at, move }) => ({ at, move: JSON.parse(move) as unknown }));
}

/** A player's game as far as it is stored, which may be no further than its deal. */
export async function readRecord(
  db: Queries,
  seat: Seat,
): Promise<{ record: GameRecord; rules: GameRules }> {
  const { deal, rules } = await readDeal(db, seat.room, seat.round);
  const query = db
    .selectFrom('games')
    .select(['count', 'elapsed'])
    .where('id', '=', gameIdOf(seat));
  const { count = 0, elapsed = 0 } = (await query.executeTakeFirst()) ?? {};
  const moves = await readMoves(db, seat, 0, count);
  return { rules, record: { ...deal, seed: seedOf(rules, deal, seat.player), moves, elapsed } };
}

/** Whether the moves that are sent again are those that are stored. Two tabs may have parted ways. */
export async function agreesWithLog(
  db: Queries,
  seat: Seat,
  { from, moves }: Messages['moves'],
  count: number,
): Promise<boolean> {
  const logged = await readMoves(db, seat, from, Math.min(count, from + moves.length));
  return logged.every(({ at, move }, index) =>
    isDeepStrictEqual([at, move], [moves[index]?.at, moves[index]?.move]),
  );
}

/** What is stored of a game, beside its moves. */
export function rowOf(
  seat: Seat,
  rules: GameRules,
  { progress: { record, state, outcome }, count, isClosed }: Tally,
): Tables['games'] {
  return {
    id: gameIdOf(seat),
    room_id: seat.room,
    round: seat.round,
    player: seat.player,
    count,
    elapsed: record.elapsed,
    outcome: outcome && JSON.stringify(outcome),
    so_far: !outcome && rules.soFar ? JSON.stringify(rules.soFar(state)) : null,
    is_closed: Number(isClosed),
  };
}

/** Stores some games as they now stand, and their new moves. */
export async function writeGames(
  db: Queries,
  games: readonly Tables['games'][],
  moves: readonly Tables['moves'][],
): Promise<void> {
  if (games.length === 0) return;
  await db
    .insertInto('games')
    .values(games)
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet((it) => ({
        count: it.ref('excluded.count'),
        elapsed: it.ref('excluded.elapsed'),
        outcome: it.ref('excluded.outcome'),
        so_far: it.ref('excluded.so_far'),
        is_closed: it.ref('excluded.is_closed'),
      })),
    )
    .execute();
  for (let start = 0; start < moves.length; start += MOST_ROWS) {
    await db
      .insertInto('moves')
      .values(moves.slice(start, start + MOST_ROWS))
      .execute();
  }
}
