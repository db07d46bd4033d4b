import {
  drawCode,
  openRoom,
  planRound,
  presentRound,
  reportOf,
  ROOM_LIMITS,
  seedOf,
  steer,
  summaryOf,
  type Command,
  type Plan,
  type Reply,
  type Report,
  type Room,
  type RoomSummary,
} from '@parlour/rooms/model';
import { accept, refuse } from '@parlour/shared/rules';
import { randomInt } from 'node:crypto';
import type { Queries } from './database/tables';
import { dealOf, readDeal, readPlan, storeDeal } from './deals';
import { readMoves, readSheets } from './logs';
import { newSecret } from './secrets';
import type { Services } from './services';

const NOT_ALLOWED = refuse({ kind: 'not-allowed' } as const);

/** What one teacher can do. Another teacher's room is refused just as one that does not exist. */
export class Desk {
  constructor(
    private readonly services: Services,
    private readonly teacher: string,
  ) {}

  /** Their rooms, the latest first. */
  async list(): Promise<RoomSummary[]> {
    const rows = await this.services.database.run((db) =>
      db.selectFrom('rooms').select('room').where('teacher', '=', this.teacher).execute(),
    );
    return rows
      .map(({ room }) => summaryOf(JSON.parse(room) as Room, Date.now()))
      .sort((one, other) => other.openedAt - one.openedAt);
  }

  /** Opens a room, with its first game dealt. */
  async open(plan: Plan): Promise<Reply<{ id: string }>> {
    const [id, deal, most] = [newSecret(), dealOf(plan), ROOM_LIMITS.roomsOfTeacher];
    if (!deal.ok) return deal;
    return this.services.database.transact(async (db): Promise<Reply<{ id: string }>> => {
      const own = await db
        .selectFrom('rooms')
        .select('id')
        .where('teacher', '=', this.teacher)
        .execute();
      // A commit whose answer was lost is tried again.
      if (own.some((row) => row.id === id)) return accept({ id });
      if (own.length >= most) return refuse({ kind: 'many-rooms', figures: { most } });
      const code = await freeCode(db);
      const room = openRoom({ id, code }, plan, Date.now());
      if (!room.ok) return room;
      const row = { id, code, teacher: this.teacher, version: 0, room: JSON.stringify(room.value) };
      await db.insertInto('rooms').values(row).execute();
      await storeDeal(db, id, 0, plan, deal.value);
      return accept({ id });
    });
  }

  /** Gives a room its next game. */
  plan(id: string, plan: Plan): Promise<Reply<null>> {
    return this.change(id, (room, db) => withDeal(db, planRound(room, plan, Date.now()), plan));
  }

  /** Carries out a command. Removing a player deletes their moves too. */
  async command(id: string, command: Command): Promise<Reply<null>> {
    const reply = await this.change(id, async (room, db) => {
      const steered = steer(room, command, Date.now());
      if (!steered.ok || steered.value === room) return steered;
      if (command.kind === 'again')
        return withDeal(db, steered, await readPlan(db, id, command.round));
      if (command.kind === 'remove') {
        await db
          .deleteFrom('games')
          .where('room_id', '=', id)
          .where('player', '=', command.player)
          .execute();
      }
      return steered;
    });
    if (reply.ok && ['remove', 'rename'].includes(command.kind))
      await this.services.database.forgetDeleted();
    return reply;
  }

  /** The report of a round, by default the last that has begun. */
  async report(id: string, asked?: number): Promise<Reply<Report>> {
    const room = await this.own(id);
    if (!room) return NOT_ALLOWED;
    const round = asked ?? room.rounds.findLastIndex(({ beganAt }) => beganAt !== null);
    if ((room.rounds[round]?.beganAt ?? null) === null) return refuse({ kind: 'wrong-phase' });
    return this.services.database.run(async (db) => {
      const { deal, rules } = await readDeal(db, id, round);
      const sheets = await readSheets(db, id, round);
      const logs = new Map<number, Pick<typeof deal, 'moves' | 'elapsed'>>();
      for (const { player, count, elapsed } of sheets) {
        logs.set(player, {
          elapsed,
          moves: await readMoves(db, { room: id, round, player }, 0, count),
        });
      }
      const logOf = (player: number): Report['rows'][number]['log'] => ({
        seed: seedOf(rules, deal, player),
        ...(logs.get(player) ?? { moves: [], elapsed: 0 }),
      });
      return accept(reportOf(room, round, { deal, sheets, logOf }, Date.now()));
    });
  }

  /** Deletes a room and its reports. */
  async delete(id: string): Promise<Reply<null>> {
    if (!(await this.own(id))) return NOT_ALLOWED;
    await this.services.rooms.delete(id);
    return accept(null);
  }

  private async own(id: string): Promise<Room | null> {
    const stored = await this.services.rooms.find(id);
    return stored?.teacher === this.teacher ? stored.room : null;
  }

  private async change(
    id: string,
    rule: (room: Room, db: Queries) => Promise<Reply<Room>>,
  ): Promise<Reply<null>> {
    const changed = await this.services.rooms.change(id, ({ room, teacher }, db) =>
      teacher === this.teacher ? rule(room, db) : NOT_ALLOWED,
    );
    return changed.ok ? accept(null) : changed;
  }
}

async function withDeal(db: Queries, planned: Reply<Room>, plan: Plan): Promise<Reply<Room>> {
  if (!planned.ok) return planned;
  const deal = dealOf(plan);
  if (!deal.ok) return deal;
  await storeDeal(db, planned.value.id, presentRound(planned.value), plan, deal.value);
  return planned;
}

async function freeCode(db: Queries): Promise<string> {
  const code = drawCode(randomInt);
  const taken = await db
    .selectFrom('rooms')
    .select('id')
    .where('code', '=', code)
    .executeTakeFirst();
  return taken ? freeCode(db) : code;
}
