import { computed, inject, type Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { talliesByLayout, type LayoutTally, type TableTally } from '@parlour/mahjong/layouts';
import { LOSSES, mahjongDealer, mahjongRules } from '@parlour/mahjong/model';
import { Changes, CurrentPlayer } from '@parlour/shared/preferences';
import { AFTER_ALL, Database, Inspector, startingWith } from '@parlour/shared/storage';
import { filter, merge, switchMap } from 'rxjs';
import * as v from 'valibot';

/** Follows how the player has done on each layout, while the caller lives. Without storage there is nothing. */
export function watchTallies(): Signal<ReadonlyMap<string, LayoutTally>> {
  const [database, inspector, player] = [
    inject(Database),
    inject(Inspector),
    inject(CurrentPlayer),
  ];
  const changes$ = inject(Changes).all$.pipe(filter(({ kind }) => kind !== 'kept'));
  const tables = toSignal(
    merge(toObservable(player.id), changes$).pipe(
      switchMap(() => readTables(database, inspector, player.id()).catch(() => [])),
    ),
    { initialValue: [] },
  );
  return computed(() => talliesByLayout(tables()));
}

/** It counts keys, and reads only the best result of each table, however many there are. */
function readTables(
  database: Database,
  inspector: Inspector,
  playerId: string,
): Promise<TableTally[]> {
  return database.read(async (connection) => {
    const tables: TableTally[] = [];
    const index = connection.transaction('scores').store.index('byPlayerRank');
    let cursor = await index.openKeyCursor(startingWith([mahjongRules.id]));
    while (cursor) {
      const table = cursor.key.slice(0, 3).map(String);
      const own = [...table, playerId];
      const [games, wins, stored] = await Promise.all([
        index.count(startingWith(own)),
        index.count(IDBKeyRange.bound(own, [...own, [LOSSES]])),
        index.get(startingWith(own)),
      ]);
      const best = inspector.check('scores', stored);
      const setup = best?.record.setup;
      if (best && v.is(mahjongDealer.optionsSchema, setup)) {
        tables.push({
          seeding: best.seeding,
          layout: setup.layout,
          games,
          wins,
          best: wins > 0 ? best.outcome : null,
        });
      }
      cursor = await cursor.continue([...cursor.key.slice(0, 3), AFTER_ALL]);
    }
    return tables;
  });
}
