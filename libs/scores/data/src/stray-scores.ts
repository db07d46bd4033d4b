import { inject, Injectable } from '@angular/core';
import { countScores, Database, Inspector, listScores } from '@parlour/shared/storage';

const STORED = {};
/** This index has every part that any other has, so a record that it holds is in them all. */
const INDEXED = { index: 'byPlayerRank' } as const;

/** Finds results so damaged that an index leaves them out, and which no query would ever meet. */
@Injectable({ providedIn: 'root' })
export class StrayScores {
  private readonly database = inject(Database);
  private readonly inspector = inject(Inspector);

  /**
   * Hands any strays to the `Inspector`. While the two counts agree, it reads no record.
   * @throws StorageError
   */
  async sweep(): Promise<void> {
    const { database } = this;
    if ((await countScores(database, STORED)) === (await countScores(database, INDEXED))) return;

    const indexed = new Set(await listScores(database, INDEXED));
    for (const id of await listScores(database, STORED)) {
      if (indexed.has(id)) continue;
      // A sound result that arrived in the meantime passes the check.
      const stored = await database.read((connection) =>
        connection.get('scores', IDBKeyRange.only(id)),
      );
      this.inspector.check('scores', stored);
    }
  }
}
