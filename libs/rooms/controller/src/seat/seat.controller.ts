import { computed, inject, Injectable } from '@angular/core';
import { Store } from '@ngrx/store';
import { PLAYER_LINE, SeatDao, type Seat } from '@parlour/rooms/data';
import { parseCode, type Reply } from '@parlour/rooms/model';
import { randomId } from '@parlour/shared/playthrough';
import { CurrentPlayer } from '@parlour/shared/preferences';
import { accept, parseName } from '@parlour/shared/rules';
import { SeatActions } from './seat.actions';
import { gameIdOf, seatFeature } from './seat.feature';

/** What a player's screens in a room can see and do. */
@Injectable({ providedIn: 'root' })
export class SeatController {
  private readonly store = inject(Store);
  private readonly line = inject(PLAYER_LINE);
  private readonly dao = inject(SeatDao);
  private readonly player = inject(CurrentPlayer);
  private readonly parcel = this.store.selectSignal(seatFeature.selectParcel);

  readonly seat = this.store.selectSignal(seatFeature.selectSeat);
  readonly view = this.store.selectSignal(seatFeature.selectView);
  readonly isConnected = this.store.selectSignal(seatFeature.selectIsConnected);
  readonly wasTurnedAway = this.store.selectSignal(seatFeature.selectWasTurnedAway);
  readonly isOutOfDate = this.store.selectSignal(seatFeature.selectIsOutOfDate);
  readonly rewinds = this.store.selectSignal(seatFeature.selectRewinds);
  /** The seats that whoever is playing has had, the latest first. */
  readonly earlier = computed(() => this.dao.seats());
  /** The id of the player's game in the present round. */
  readonly gameId = computed(() => {
    const [seat, view] = [this.seat(), this.view()];
    return seat && view && gameIdOf(seat, view);
  });
  /** Whether the server has yet to get something that was played. */
  readonly isSending = computed(() => this.parcel() !== null);

  /** Asks for a seat, which is that of whoever is playing once `chooseOwner` is done. */
  async join(
    typedCode: string,
    typedName: string,
    chooseOwner?: () => Promise<void>,
  ): Promise<Reply<null>> {
    const [code, name] = [parseCode(typedCode), parseName(typedName)];
    if (!code.ok) return code;
    if (!name.ok) return name;
    const secret = this.dao.secretFor(`${code.value} ${name.value}`, randomId());
    const reply = await this.line.ask('join', { code: code.value, name: name.value, secret });
    if (!reply.ok) return reply;
    await chooseOwner?.();
    this.sit({
      room: reply.value.room,
      secret,
      code: code.value,
      name: name.value,
      playerId: this.player.id(),
    });
    this.dao.spent();
    return accept(null);
  }

  /** Takes a seat again, with whatever it had yet to send. */
  sit(seat: Seat): void {
    // A seat may have come to this player in a merge.
    const own = { ...seat, playerId: this.player.id() };
    this.dao.take(own);
    this.store.dispatch(SeatActions.taken({ seat: own, outboxes: this.dao.outboxes(own) }));
  }

  /** Takes the seat that this tab had before a reload, if it has none. It says whether it now has one. */
  resume(): boolean {
    const seat = this.seat() ? null : this.dao.taken();
    if (seat) this.sit(seat);
    return this.seat() !== null;
  }

  /** Gets up. The seat stays the player's, who can come back to it. */
  leave(): void {
    this.dao.take(null);
    this.store.dispatch(SeatActions.left());
  }

  /** Says that a game's board is open for this room. */
  openBoard(game: string): void {
    this.store.dispatch(SeatActions.boardOpened({ game }));
  }

  /** Says that it has closed. */
  closeBoard(): void {
    this.store.dispatch(SeatActions.boardClosed());
  }
}
