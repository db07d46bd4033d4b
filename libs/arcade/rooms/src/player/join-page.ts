import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  signal,
} from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { PlayerPicker } from '@parlour/arcade/players';
import { Ticket } from '@parlour/arcade/ticket';
import { Roster } from '@parlour/players/controller';
import { SeatController } from '@parlour/rooms/controller';
import { HostApi, type Seat } from '@parlour/rooms/data';
import type { RoomRefusal } from '@parlour/rooms/model';
import { describeRefusal } from '@parlour/rooms/view';
import { CurrentPlayer } from '@parlour/shared/preferences';
import { GUEST, playerNamed } from '@parlour/shared/rules';
import { TextField } from '@parlour/shared/ui';

/** Asks for a room's code and a name, and offers the rooms that this player is in already. */
@Component({
  selector: 'pl-join-page',
  imports: [PlayerPicker, RouterLink, TextField, Ticket],
  templateUrl: './join-page.html',
  styleUrl: './join-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class JoinPage {
  /** From the address, which a QR code fills in. */
  readonly code = input<string>();

  protected readonly seats = inject(SeatController);
  protected readonly roster = inject(Roster);
  protected readonly isHost = inject(HostApi).key() !== null;
  private readonly current = inject(CurrentPlayer);
  private readonly router = inject(Router);

  protected readonly typedCode = linkedSignal(() => this.code() ?? '');
  protected readonly name = linkedSignal(() =>
    this.current.id() === GUEST.id ? '' : this.current.player().name,
  );
  protected readonly isJoining = signal(false);
  protected readonly earlier = computed(() => {
    const wanted = this.code()?.toUpperCase();
    return this.seats.earlier().filter(({ code }) => code === (wanted ?? code));
  });

  private readonly refusal = signal<RoomRefusal | null>(null);
  /** The reason, under the field that it is about. */
  protected readonly problem = computed(() => {
    const refusal = this.refusal();
    const field = refusal?.kind.includes('name') ? 'name' : 'code';
    return refusal ? { [field]: describeRefusal(refusal) } : {};
  });

  protected async join(form: HTMLElement): Promise<void> {
    if (this.isJoining()) return;
    this.isJoining.set(true);
    this.refusal.set(null);
    const owner = playerNamed(this.roster.players(), this.name());
    const joined = await this.seats.join(this.typedCode(), this.name(), owner);
    this.isJoining.set(false);
    if (joined.ok) {
      await this.router.navigate(['room'], { replaceUrl: true });
      return;
    }
    this.refusal.set(joined.reason);
    form.querySelectorAll('input')['name' in this.problem() ? 1 : 0]?.focus();
  }

  protected carryOn(seat: Seat): void {
    this.seats.sit(seat);
    void this.router.navigate(['room']);
  }
}
