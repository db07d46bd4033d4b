import {
  memberWith,
  referee,
  sittingOf,
  tallyOf,
  type Answers,
  type Messages,
  type Reply,
  type Tally,
} from '@parlour/rooms/model';
import { accept, refuse, replay, type GameRules } from '@parlour/shared/rules';
import { LRUCache } from 'lru-cache';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from './database/database';
import type { Queries, Tables } from './database/tables';
import { agreesWithLog, gameIdOf, readRecord, rowOf, writeGames, type Seat } from './logs';
import type { RoomStore } from './room-store';
import { hashOf } from './secrets';

/** The least time between two commits, in milliseconds. Whatever comes meanwhile goes in one group. */
const GATHER = 20;
const GROUP_SIZE = 500;

type Receipt = Reply<Answers['moves']>;
type Game = Tables['games'];

interface Waiting {
  readonly sent: Messages['moves'];
  readonly answer: (receipt: Receipt | Promise<Receipt>) => void;
}

/** A game in play, which spares replaying it for each move. */
interface Replayed {
  readonly rules: GameRules;
  readonly tally: Tally;
}

/** What one transaction has made of its group. */
interface Group {
  readonly receipts: Map<Waiting, Receipt>;
  readonly games: Map<string, { row: Game; replayed: Replayed }>;
  readonly moves: Tables['moves'][];
  /** The rooms in which somebody has started or stopped playing. */
  readonly news: Set<string>;
}

/** Checks players' moves and commits them in groups, so that many share one write to the disk. */
export class Commits {
  private readonly queue: Waiting[] = [];
  private draining: Promise<void> | null = null;
  /** A copy is used only if the database has just as many moves and as much time. */
  private readonly copies = new LRUCache<string, Replayed>({ max: 5000 });

  constructor(
    private readonly database: Database,
    private readonly rooms: RoomStore,
  ) {}

  /** Resolves once the moves are on the disk, or have been refused. */
  submit(sent: Messages['moves']): Promise<Receipt> {
    return new Promise((answer) => {
      this.queue.push({ sent, answer });
      this.draining ??= this.drain();
    });
  }

  /** Resolves once nothing is waiting. */
  async settled(): Promise<void> {
    await this.draining;
  }

  private async drain(): Promise<void> {
    do {
      const [group, gathering] = [this.queue.splice(0, GROUP_SIZE), sleep(GATHER)];
      const committing = this.commit(group);
      for (const each of group) {
        each.answer(
          committing.then(({ receipts }) => receipts.get(each) ?? refuse({ kind: 'not-allowed' })),
        );
      }
      await Promise.allSettled([committing, gathering]);
    } while (this.queue.length > 0);
    this.draining = null;
  }

  private async commit(waiting: readonly Waiting[]): Promise<Group> {
    const group = await this.database.transact(async (transaction) => {
      const judged = await this.judge(transaction, waiting);
      await writeGames(
        transaction,
        Array.from(judged.games.values(), ({ row }) => row),
        judged.moves,
      );
      return judged;
    });
    for (const [id, { replayed }] of group.games) this.copies.set(id, replayed);
    for (const room of group.news) this.rooms.emit('changed', room);
    return group;
  }

  /** A message that gets no receipt is from nobody who may play in that round. */
  private async judge(db: Queries, waiting: readonly Waiting[]): Promise<Group> {
    const group: Group = { receipts: new Map(), games: new Map(), moves: [], news: new Set() };
    const rooms = await this.rooms.read(db, [...new Set(waiting.map(({ sent }) => sent.room))], {
      lock: true,
    });
    const seated = waiting.flatMap((each) => {
      const { room, round, secret } = each.sent;
      const stored = rooms.get(room)?.room;
      const member = stored && memberWith(stored, hashOf(secret));
      const sitting = member && sittingOf(stored, round, member, Date.now());
      return sitting ? [{ each, sitting, seat: { room, round, player: member.number } }] : [];
    });
    if (seated.length === 0) return group;
    const ids = seated.map(({ seat }) => gameIdOf(seat));
    const stored = await db.selectFrom('games').selectAll().where('id', 'in', ids).execute();
    const rows = new Map(stored.map((row) => [row.id, row]));

    for (const { each, sitting, seat } of seated) {
      const id = gameIdOf(seat);
      if (group.games.has(id)) {
        // Its first message's moves are not written yet, so the second cannot be compared with them.
        group.receipts.set(each, refuse({ kind: 'too-fast' }));
        continue;
      }
      const before = rows.get(id);
      const { rules, tally } = await this.replayed(db, seat, before);
      const agrees = tally.isClosed || (await agreesWithLog(db, seat, each.sent, tally.count));
      const verdict = agrees
        ? referee(rules, tally, each.sent, sitting)
        : refuse({ kind: 'other-moves' } as const);
      if (!verdict.ok) {
        group.receipts.set(each, verdict);
        continue;
      }
      const { tally: after, moves } = verdict.value;
      const row = rowOf(seat, rules, after);
      group.games.set(id, { row, replayed: { rules, tally: after } });
      group.moves.push(
        ...moves.map(({ at, move }, index) => ({
          game_id: id,
          position: tally.count + index,
          at,
          move: JSON.stringify(move),
        })),
      );
      if (row.outcome !== before?.outcome || row.is_closed !== before.is_closed)
        group.news.add(seat.room);
      group.receipts.set(each, accept({ count: after.count, isClosed: after.isClosed }));
    }
    return group;
  }

  private async replayed(db: Queries, seat: Seat, row: Game | undefined): Promise<Replayed> {
    const isClosed = row?.is_closed === 1;
    const copy = this.copies.get(gameIdOf(seat));
    if (
      copy &&
      copy.tally.count === row?.count &&
      copy.tally.progress.record.elapsed === row.elapsed
    ) {
      return { ...copy, tally: { ...copy.tally, isClosed } };
    }
    const { rules, record } = await readRecord(db, seat);
    const progress = replay(rules, record);
    if (!progress.ok)
      throw new RangeError(`A stored game does not replay: ${progress.reason.kind}`);
    return { rules, tally: tallyOf(progress.value, record.moves.length, isClosed) };
  }
}
