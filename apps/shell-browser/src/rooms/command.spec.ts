import { callApi, granted, openRoomOn } from '@parlour/tools';
import Sqlite from 'libsql';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../support';
import { startCommand } from '../support/command';
import { AIM, connect, parlour, seat, serve } from './support';

describe('parlour host', () => {
  it('says to stop plain parlour if that has the port, which itself has no rooms', async () => {
    const { address } = await startCommand();
    expect(
      parlour(
        'host',
        '--no-open',
        '--host',
        '127.0.0.1',
        '--data',
        scratchFolder(),
        '--port',
        new URL(address).port,
      ),
    ).toMatchObject({
      code: 1,
      errors: expect.stringContaining('Stop that first'),
    });
    const statuses = ['api/rooms', 'health', 'socket.io/?EIO=4&transport=polling'].map(
      async (path) => (await fetch(address + path)).status,
    );
    expect([
      await Promise.all(statuses),
      await (await fetch(`${address}rooms.json`)).json(),
    ]).toEqual([[404, 404, 404], false]);
  });

  it('leaves a database from a newer version as it is', async () => {
    const folder = scratchFolder();
    await (await serve(['--data', folder])).stop();
    const database = new Sqlite(join(folder, 'rooms.db'));
    database.exec(
      "insert into kysely_migration values ('9-later', '2099-01-01'); pragma wal_checkpoint(truncate)",
    );
    database.close();
    const before = readFileSync(join(folder, 'rooms.db'));
    await expect(serve(['--data', folder])).rejects.toThrow('from a newer version of Parlour');
    expect(readFileSync(join(folder, 'rooms.db')).equals(before)).toBe(true);
  });

  it('never repeats the password in a database URL', () => {
    const { errors, code } = parlour(
      'keys',
      'list',
      '--database',
      'mysql://me:hunter2@localhost/x',
    );
    expect([code, errors]).toEqual([
      1,
      'parlour: A database URL looks like postgres://USER:PASSWORD@HOST/NAME.\n',
    ]);
  });

  it('makes no database of a mistyped folder', () => {
    const folder = join(scratchFolder(), 'typo');
    expect(parlour('keys', 'add', 'sam', '--data', folder)).toMatchObject({
      code: 1,
      errors: expect.stringContaining('There are no rooms in'),
    });
    expect(existsSync(folder)).toBe(false);
  });

  it('leaves no name on the disk once a player is removed or a room is deleted', async () => {
    const folder = scratchFolder();
    const server = await serve(['--data', folder]);
    const { id, code } = await openRoomOn(server, AIM);
    await seat(server, code, 'Wilhelmina');
    await seat(server, code, 'Bartholomew');
    const onDisk = () =>
      ['Wilhelmina', 'Bartholomew'].filter((name) =>
        readdirSync(folder).some((file) => readFileSync(join(folder, file)).includes(name)),
      );
    expect(onDisk()).toHaveLength(2);
    granted(await callApi(server, 'POST', `rooms/${id}/commands`, { kind: 'remove', player: 1 }));
    expect(onDisk()).toEqual(['Wilhelmina']);
    granted(await callApi(server, 'DELETE', `rooms/${id}`));
    expect(onDisk()).toEqual([]);
  });

  it('makes an address that guesses codes wait its turn, and still lets its class in', async () => {
    const server = await serve(['--data', scratchFolder()]);
    const { code } = await openRoomOn(server, AIM);
    let refused = 0;
    const guess = () =>
      connect(server)
        .ask('join', { code: 'AAAAAA', name: 'Eve', secret: 'e'.repeat(32) })
        .then(() => refused++);
    await Promise.any(Array.from({ length: 40 }, guess));
    await seat(server, code, 'Mia');
    // Unhindered, these thirty would all be answered together.
    await Promise.any(Array.from({ length: 30 }, guess));
    await new Promise((next) => setImmediate(next));
    expect(refused).toBeGreaterThan(30);
    expect(refused).toBeLessThan(55);
  });
});
