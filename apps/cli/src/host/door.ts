import { Profanity } from '@2toad/profanity';
import { join, parseCode, type Answers, type Messages, type Reply } from '@parlour/rooms/model';
import { accept, refuse } from '@parlour/shared/rules';
import { setTimeout as sleep } from 'node:timers/promises';
import { RateLimiterMemory, RateLimiterQueue } from 'rate-limiter-flexible';
import type { Database } from './database/database';
import type { RoomStore } from './room-store';
import { hashOf } from './secrets';

/** How long the answer to a wrong code takes, in milliseconds. */
const WRONG_CODE_WAIT = 500;

/**
 * Lets players into rooms by their codes. A whole class may share one address, so an address that
 * guesses is never shut out: all who knock from it wait their turn, at five a second.
 */
export class Door {
  private readonly rudeness = new Profanity({ languages: ['en', 'es', 'fr'] });
  private readonly wrongCodes = new RateLimiterMemory({ points: 20, duration: 60 });
  private readonly turns = new RateLimiterQueue(new RateLimiterMemory({ points: 5, duration: 1 }));

  constructor(
    private readonly database: Database,
    private readonly rooms: RoomStore,
  ) {}

  /** Answers a join that came from a network address. */
  async knock(
    { code, name, secret }: Messages['join'],
    address: string,
  ): Promise<Reply<Answers['join']>> {
    // Each knock counts as wrong until it is found right, or many at once would all be let through.
    const { remainingPoints } = await this.wrongCodes.penalty(address);
    if (remainingPoints === 0) await this.turns.removeTokens(1, address);

    const id = await this.roomWith(code);
    const knock = { name, secretHash: hashOf(secret), isFlagged: this.isRude(name) };
    const joined = id
      ? await this.rooms.change(id, ({ room }) => join(room, knock, Date.now()))
      : null;
    if (!joined || (!joined.ok && joined.reason.kind === 'unknown-code')) {
      await sleep(WRONG_CODE_WAIT);
      return refuse({ kind: 'unknown-code' });
    }
    await this.wrongCodes.reward(address);
    return joined.ok ? accept({ room: joined.value.id }) : joined;
  }

  private async roomWith(typed: string): Promise<string | undefined> {
    const code = parseCode(typed);
    if (!code.ok) return undefined;
    const row = await this.database.run((db) =>
      db.selectFrom('rooms').select('id').where('code', '=', code.value).executeTakeFirst(),
    );
    return row?.id;
  }

  /** Spaces, dots and wide or invisible letters do not hide a word. */
  private isRude(name: string): boolean {
    const plain = name.normalize('NFKC').replace(/\p{DI}/gu, '');
    return [plain, plain.replace(/\P{L}/gu, ''), plain.replace(/\P{L}/gu, ' ')].some((form) =>
      this.rudeness.exists(form),
    );
  }
}
