import { inject, Injectable } from '@angular/core';
import { outboxSchema, tokenSchema, type Outbox } from '@parlour/rooms/model';
import { CurrentPlayer, PreferenceDao, prefixOf } from '@parlour/shared/preferences';
import { TabStorage } from '@parlour/shared/storage';
import * as v from 'valibot';

const [SEATS, TAB_SEAT, TAB_SECRET] = ['secret.seats', 'room.seat', 'room.secret'];

/** How many of a player's rooms are remembered. */
const MOST_SEATS = 12;

const seatSchema = v.object({
  ...tokenSchema.entries,
  code: v.string(),
  name: v.string(),
  playerId: v.string(),
});

/** A place in a room: its token, and whose it is on this device. */
export type Seat = v.InferOutput<typeof seatSchema>;

/** Keeps each player's tokens, and the moves that the server has yet to get. No backup holds either. */
@Injectable({ providedIn: 'root' })
export class SeatDao {
  private readonly preferences = inject(PreferenceDao);
  private readonly player = inject(CurrentPlayer);
  private readonly tab = inject(TabStorage);

  /** Those of whoever is playing, the latest first. A computed signal that asks follows any change. */
  seats(): Seat[] {
    this.preferences.revision();
    return this.player.read(SEATS, (seats) => v.is(v.array(seatSchema), seats)) ?? [];
  }

  /** The seat that this tab had taken, if it is that of whoever is playing. */
  taken(): Seat | null {
    const seat = this.tab.read(TAB_SEAT);
    return v.is(seatSchema, seat) && seat.playerId === this.player.id() ? seat : null;
  }

  /** Makes a seat this tab's, and remembers it for its player. With null the tab only gets up. */
  take(seat: Seat | null): void {
    this.tab.write(TAB_SEAT, seat);
    if (seat) this.player.write(SEATS, [seat, ...this.seatsBeside(seat)].slice(0, MOST_SEATS));
  }

  /** Forgets a seat whose token no longer works. */
  forget(seat: Seat): void {
    this.take(null);
    this.player.write(SEATS, this.seatsBeside(seat));
    this.writeOutboxes(seat, []);
  }

  /** The secret for joining under some name. It stays until it is `spent`, so a lost answer can be asked for again. */
  secretFor(knock: string, fresh: string): string {
    const kept = this.tab.read(TAB_SECRET);
    const secret = v.is(v.object({ knock: v.literal(knock), secret: v.string() }), kept)
      ? kept.secret
      : fresh;
    this.tab.write(TAB_SECRET, { knock, secret });
    return secret;
  }

  /** Notes that the secret has become a seat's. */
  spent(): void {
    this.tab.write(TAB_SECRET, null);
  }

  /** What a seat had yet to send. */
  outboxes(seat: Seat): Outbox[] {
    return this.preferences.read(keyOf(seat), (kept) => v.is(v.array(outboxSchema), kept)) ?? [];
  }

  /** Keeps that in place of what there was. */
  writeOutboxes(seat: Seat, outboxes: readonly Outbox[]): void {
    if (outboxes.length > 0) this.preferences.write(keyOf(seat), outboxes);
    else if (this.preferences.has(keyOf(seat))) this.preferences.remove(keyOf(seat));
  }

  private seatsBeside({ secret }: Seat): Seat[] {
    return this.seats().filter((seat) => seat.secret !== secret);
  }
}

function keyOf({ playerId, secret }: Seat): string {
  return `${prefixOf(playerId)}secret.outbox.${secret}`;
}
