import type { Database } from './database/database';
import { FIRST_TEACHER } from './database/migrations';
import { hashOf, newSecret } from './secrets';

/** Who may host rooms. A teacher's rooms outlast their key. */
export class Teachers {
  constructor(private readonly database: Database) {}

  /** The name of the teacher who has a key, if any has. */
  async withKey(key: string): Promise<string | undefined> {
    const teacher = await this.database.run((db) =>
      db
        .selectFrom('teachers')
        .select('name')
        .where('key_hash', '=', hashOf(key))
        .executeTakeFirst(),
    );
    return teacher?.name;
  }

  /** Every teacher, in the order of their names. */
  all(): Promise<{ name: string; key_hash: string | null; printed_key: string | null }[]> {
    return this.database.run((db) =>
      db.selectFrom('teachers').selectAll().orderBy('name').execute(),
    );
  }

  /** Makes a key for a teacher, in place of any that they had. */
  async issueKey(name: string): Promise<string> {
    const key = newSecret();
    await this.store(name, key);
    return key;
  }

  /** Leaves a teacher with no key. */
  async removeKey(name: string): Promise<void> {
    await this.store(name, null);
  }

  private async store(name: string, key: string | null): Promise<void> {
    const keys = { key_hash: key && hashOf(key), printed_key: name === FIRST_TEACHER ? key : null };
    await this.database.run((db) =>
      db
        .insertInto('teachers')
        .values({ name, ...keys })
        .onConflict((conflict) => conflict.column('name').doUpdateSet(keys))
        .execute(),
    );
  }
}
