import type { Kysely } from 'kysely';

/** The database. A column that is named for a type of the model holds it as JSON. */
export interface Tables {
  teachers: {
    name: string;
    /** Null once the key has been removed. */
    key_hash: string | null;
    /** The key itself, for the one that is printed at each start. */
    printed_key: string | null;
  };
  rooms: {
    id: string;
    teacher: string;
    code: string;
    /** Goes up with each change, so that a server can tell whether its copy is the latest. */
    version: number;
    room: string;
  };
  /** `plan` is what the host chose, and `deal` a record with no moves. */
  deals: { room_id: string; round: number; plan: string; deal: string };
  /** One player's game in one round. `outcome` is what its moves replay to, or before its end `so_far`. */
  games: {
    id: string;
    room_id: string;
    round: number;
    player: number;
    count: number;
    elapsed: number;
    outcome: string | null;
    so_far: string | null;
    is_closed: number;
  };
  moves: { game_id: string; position: number; at: number; move: string };
}

/** The database, or a transaction on it. */
export type Queries = Kysely<Tables>;
