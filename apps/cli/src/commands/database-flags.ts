import type { Command } from 'commander';
import envPaths from 'env-paths';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Environment } from '../environment';
import { Failure } from '../failure';
import type { Database, Whereabouts } from '../host/database/database';

/** Gives a command the flags that say where rooms are kept. */
export function addDatabaseFlags(command: Command): Command {
  return command
    .option('--data <dir>', 'the folder of the embedded database (default: your data folder)')
    .option('--database <url>', 'use PostgreSQL instead (default: $PARLOUR_DATABASE)');
}

/** Reads those flags. An error never repeats the URL, which may hold a password. */
export function whereaboutsOf(command: Command, { variables }: Environment): Whereabouts {
  const { data, database } = command.opts<{ data?: string; database?: string }>();
  if (data !== undefined && database !== undefined)
    command.error('error: give either --data or --database');
  // npm starts a script at the top of the workspace, and notes where it was called from.
  const base = variables['npm_lifecycle_event'] === 'host' ? variables['INIT_CWD'] : undefined;
  const folder = resolve(base ?? '', data ?? envPaths('parlour', { suffix: '' }).data);
  const url = database ?? (data === undefined ? variables['PARLOUR_DATABASE'] : undefined);
  if (!url && database === undefined) return { folder };
  if (!/^postgres(?:ql)?:\/\//.test(url ?? '')) {
    throw new Failure('A database URL looks like postgres://USER:PASSWORD@HOST/NAME.');
  }
  return { url, folder };
}

/** Does some work on the database that those flags name, and closes it. A mistyped folder does not become one. */
export async function withDatabase(
  whereabouts: Whereabouts,
  work: (database: Database) => Promise<void>,
): Promise<void> {
  const { url, folder } = whereabouts;
  if (!url && !existsSync(join(folder, 'rooms.db'))) {
    throw new Failure(
      `There are no rooms in ${folder}. Check --data, or run "parlour host" first.`,
    );
  }
  const { openDatabase } = await import('../host/database/database');
  const database = await openDatabase(whereabouts, 0);
  try {
    await work(database);
  } finally {
    await database.close();
  }
}
