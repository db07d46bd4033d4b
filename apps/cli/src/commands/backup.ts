import type { Command } from 'commander';

import { rm, writeFile } from 'node:fs/promises';

import type { Environment } from '../environment';
import { codeOf, Failure } from '../failure';
import { printLine } from '../terminal';
import { addDatabaseFlags, whereaboutsOf, withDatabase } from './database-flags';

/** `parlour backup`: copies the embedded database, whole, even while a server is using it. */
export function addBackup(program: Command, environment: Environment): void {
  const command = program
    .command('backup')
    .description('copy the rooms and keys to a new file')
    .argument('<file>');
  addDatabaseFlags(command).action(async (file: string) => {
    const { url, folder } = whereaboutsOf(command, environment);
    if (url) throw new Failure('Back PostgreSQL up with its own pg_dump.');

    await withDatabase({ folder }, async (database) => {
      // It holds children's names and the host's key, so only its owner may read it.
      await writeFile(file, '', { flag: 'wx', mode: 0o600 }).catch((error: unknown) => {
        const cause =
          codeOf(error) === 'EEXIST' ? 'is there already' : `cannot be written (${codeOf(error)})`;
        throw new Failure(`${file} ${cause}. Choose another name.`);
      });
      await database.copyTo(file).catch(async (error: unknown) => {
        await rm(file);
        throw new Failure(`The backup failed (${codeOf(error)}).`);
      });
    });
    await printLine(
      environment.stdout,
      `Saved ${file}. To restore it, put it in an empty folder as rooms.db, and give that to --data.`,
    );
  });
}
