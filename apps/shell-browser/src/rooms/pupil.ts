import {
  afterReceipt,
  emptyOutbox,
  isPassing,
  nextParcel,
  outboxAfter,
  unsent,
  withPlayed,
  type Messages,
  type Token,
} from '@parlour/rooms/model';
import type { Dice, GameRecord } from '@parlour/shared/rules';
import { granted, type RoomServer } from '@parlour/tools';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from './support';

const TOSSES = 20;

/** Plays Aim with a browser's own outbox, on a line that drops and a page that reloads. */
export class Pupil {
  /** Every move that was made, and how many of those the server has acknowledged. */
  readonly made: GameRecord['moves'][number][] = [];
  acknowledged = 0;
  mishaps = 0;

  private outbox = emptyOutbox(0);
  private client;

  constructor(
    private server: () => RoomServer,
    readonly token: Token,
    private readonly roll: Dice,
  ) {
    this.client = connect(server());
  }

  async play(): Promise<void> {
    await this.reload();
    while (this.acknowledged < TOSSES) {
      for (let tosses = this.roll(3); tosses > 0 && this.made.length < TOSSES; tosses--) {
        this.made.push({ at: this.made.length, move: { aim: this.roll(25) } });
        const record = { moves: this.made, elapsed: this.made.length - 1 } as unknown as GameRecord;
        this.outbox = withPlayed(this.outbox, record, Date.now());
      }
      const parcel = nextParcel(this.outbox, false);
      if (!parcel) continue;
      const sending = this.client.ask('moves', { ...this.token, ...parcel });
      const mishap = this.roll(8);
      this.mishaps += Number(mishap < 2);
      if (mishap === 0) this.client.socket.io.engine.close();
      if (mishap === 1) {
        await this.reload();
        continue;
      }
      const reply = await Promise.race([sending, sleep(2000, null)]);
      // A proxy would send a page whose server has gone to another by itself.
      if (!reply && !this.client.socket.connected) await this.reload();
      if (reply?.ok) {
        this.outbox = afterReceipt(this.outbox, reply.value, parcel.elapsed)!;
        this.acknowledged = reply.value.count;
      } else if (reply && !isPassing(reply.reason)) {
        throw new Error(`An honest move was refused: ${reply.reason.kind}`);
      }
      await sleep(50);
    }
  }

  /** Keeps only what a browser would, and checks that the server has all that it acknowledged. */
  private async reload(): Promise<void> {
    this.client.socket.disconnect();
    this.client = connect(this.server());
    const message: Messages['game'] = { ...this.token, round: 0 };
    const reply = await Promise.race([this.client.ask('game', message), sleep(2000, null)]);
    if (!reply || (!reply.ok && isPassing(reply.reason))) return this.reload();
    const record = granted(reply);
    if (record.moves.length < this.acknowledged) throw new Error('An acknowledged move was lost.');
    this.outbox = outboxAfter(record, unsent(this.outbox));
    this.acknowledged = record.moves.length;
  }
}
