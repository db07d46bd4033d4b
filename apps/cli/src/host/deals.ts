import type { Plan, Reply } from '@parlour/rooms/model';
import { accept, begin, refuse, type GameRecord, type GameRules } from '@parlour/shared/rules';
import { randomInt } from 'node:crypto';
import * as v from 'valibot';
import type { Queries } from './database/tables';
import { GAMES } from './games';

/** Deals a host's choice of game on a fresh seed, as a record with no moves. */
export function dealOf(plan: Plan): Reply<GameRecord> {
  const game = GAMES.find(({ rules }) => rules.id === plan.game);
  if (!game) return refuse({ kind: 'no-deal' });
  const { rules, dealer } = game;
  const seed = randomInt(2 ** 32);
  try {
    const content = dealer.contentSchema && v.parse(dealer.contentSchema, plan.content);
    const setup = dealer.deal(v.parse(dealer.optionsSchema, plan.options), seed, content);
    return setup.ok
      ? accept(begin(rules, v.parse(rules.setupSchema, setup.value), seed).record)
      : refuse({ kind: 'no-deal' });
  } catch {
    return refuse({ kind: 'no-deal' });
  }
}

/** Stores a round's deal, in place of any that was never played. */
export async function storeDeal(
  db: Queries,
  room: string,
  round: number,
  plan: Plan,
  deal: GameRecord,
): Promise<void> {
  const texts = { plan: JSON.stringify(plan), deal: JSON.stringify(deal) };
  await db
    .insertInto('deals')
    .values({ room_id: room, round, ...texts })
    .onConflict((conflict) => conflict.columns(['room_id', 'round']).doUpdateSet(texts))
    .execute();
}

/** What the host chose for a round. */
export async function readPlan(db: Queries, room: string, round: number): Promise<Plan> {
  return (await readColumn(db, 'plan', room, round)) as Plan;
}

/** A round's deal, and the rules by which it is played. */
export async function readDeal(
  db: Queries,
  room: string,
  round: number,
): Promise<{ deal: GameRecord; rules: GameRules }> {
  const deal = (await readColumn(db, 'deal', room, round)) as GameRecord;
  const game = GAMES.find(({ rules }) => rules.id === deal.game);
  if (!game) throw new RangeError(`This server does not have the game ${deal.game}.`);
  return { deal, rules: game.rules };
}

async function readColumn(
  db: Queries,
  column: 'plan' | 'deal',
  room: string,
  round: number,
): Promise<unknown> {
  const row = await db
    .selectFrom('deals')
    .select(column)
    .where('room_id', '=', room)
    .where('round', '=', round)
    .executeTakeFirstOrThrow();
  return JSON.parse(row[column]);
}
