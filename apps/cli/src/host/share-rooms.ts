import { createAdapter } from '@socket.io/postgres-adapter';
import type { PoolClient } from 'pg';
import type { Server } from 'socket.io';
import { poolFor } from './database/database';

/** Lets the servers on one PostgreSQL tell each other of changes, until the result is called. */
export function shareRooms(
  io: Server,
  url: string,
  errorHandler: (error: unknown) => void,
): () => Promise<void> {
  const pool = poolFor(url);
  // The adapter never gives back a connection that it has lost, and would use up the pool.
  const lent = new Set<PoolClient>();
  pool.on('acquire', (client) => lent.add(client));
  pool.on('release', (_, client) => lent.delete(client));
  pool.on('connect', (client) =>
    client.once('end', () => {
      if (lent.has(client)) client.release(true);
    }),
  );
  io.adapter(createAdapter(pool, { errorHandler }));
  return async () => {
    await io.of('/').adapter.close();
    await pool.end();
  };
}
