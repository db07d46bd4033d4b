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
import { HouseholdController } from '@parlour/arcade/household';
import { PlayerPicker } from '@parlour/arcade/players';
import { Ticket } from '@parlour/arcade/ticket';
import { Roster } from '@parlour/players/controller';
import { SeatController } from '@parlour/rooms/controller';
import { HostApi, type Seat } from '@parlour/rooms/data';
import { parseCode, type RoomRefusal } from '@parlour/rooms/model';
import { describeRefusal } from '@parlour/rooms/view';
import { CurrentPlayer } from '@parlour/shared/preferences';
import { freshFace, GUEST, playerNamed } from '@parlour/shared/rules';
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
  private readonly household = inject(HouseholdController);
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
    const name = this.name();
    const joined = await this.seats.join(this.typedCode(), name, () => this.chooseOwner(name));
    this.isJoining.set(false);
    if (joined.ok) {
      await this.router.navigate(['room'], { replaceUrl: true });
      return;
    }
    this.refusal.set(joined.reason);
    form.querySelectorAll('input')['name' in this.problem() ? 1 : 0]?.focus();
  }

  /** Tablets are shared, so a seat goes to the player with its name, or to a new one if it would be anybody's. */
  private async chooseOwner(name: string): Promise<void> {
    const [players, code] = [this.roster.players(), parseCode(this.typedCode())];
    const namesake = playerNamed(players, name);
    const isSeated = this.seats.earlier().some((seat) => code.ok && seat.code === code.value);
    if (namesake) this.current.choose(namesake);
    else if (isSeated || this.current.id() === GUEST.id)
      await this.household.add({ name, face: freshFace(players) }, false);
  }

  protected carryOn(seat: Seat): void {
    this.seats.sit(seat);
    void this.router.navigate(['room']);
  }
}
