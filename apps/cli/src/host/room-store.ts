import type { Reply, Room } from '@parlour/rooms/model';
import { refuse } from '@parlour/shared/rules';
import { LRUCache } from 'lru-cache';
import { EventEmitter } from 'node:events';
import type { Database } from './database/database';
import type { Queries } from './database/tables';

/** A room, and whose it is. */
export interface StoredRoom {
  readonly room: Room;
  readonly teacher: string;
  readonly version: number;
}

/** Reads and changes rooms. It emits the id of each whose views may have changed. */
export class RoomStore extends EventEmitter<{ changed: [id: string] }> {
  /** Copies that spare the parsing. The database is always asked whether one is the latest. */
  private readonly copies = new LRUCache<string, StoredRoom>({ max: 1000 });

  constructor(private readonly database: Database) {
    super();
  }

  /** A room as it is now, if there is one. */
  async find(id: string): Promise<StoredRoom | undefined> {
    return (await this.database.run((db) => this.read(db, [id]))).get(id);
  }

  /** Some rooms by their ids. With `lock`, no other server changes them until the transaction ends. */
  async read(
    db: Queries,
    ids: readonly string[],
    { lock = false } = {},
  ): Promise<Map<string, StoredRoom>> {
    const query = db
      .selectFrom('rooms')
      .select(['id', 'version'])
      .where('id', 'in', ids)
      .orderBy('id');
    // SQLite has one writer at a time, and needs no lock.
    const versions = await (lock && this.database.isShared ? query.forUpdate() : query).execute();
    const rooms = new Map<string, StoredRoom>();
    for (const { id, version } of versions) {
      let stored = this.copies.get(id);
      if (stored?.version !== version) {
        const row = await db
          .selectFrom('rooms')
          .selectAll()
          .where('id', '=', id)
          .executeTakeFirst();
        stored = row && { ...row, room: JSON.parse(row.room) as Room };
        this.copies.set(id, stored);
      }
      if (stored) rooms.set(id, stored);
    }
    return rooms;
  }

  /** Changes a room by a rule of the model. The rule may store more in the same transaction. */
  async change(
    id: string,
    rule: (stored: StoredRoom, transaction: Queries) => Reply<Room> | Promise<Reply<Room>>,
  ): Promise<Reply<Room>> {
    const reply = await this.database.transact(async (transaction): Promise<Reply<Room>> => {
      const stored = (await this.read(transaction, [id], { lock: true })).get(id);
      if (!stored) return refuse({ kind: 'not-allowed' });
      const changed = await rule(stored, transaction);
      if (changed.ok && changed.value !== stored.room) {
        const row = { room: JSON.stringify(changed.value), version: stored.version + 1 };
        await transaction.updateTable('rooms').set(row).where('id', '=', id).execute();
      }
      return changed;
    });
    if (reply.ok) this.emit('changed', id);
    return reply;
  }

  /** Deletes a room with all its names and moves, of which no copy stays in the embedded database. */
  async delete(id: string): Promise<void> {
    await this.database.run((db) => db.deleteFrom('rooms').where('id', '=', id).execute());
    await this.database.forgetDeleted();
    this.copies.delete(id);
    this.emit('changed', id);
  }
}
