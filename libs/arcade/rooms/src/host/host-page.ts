import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { NavigationEnd, Router, RouterLink } from '@angular/router';
import { CATALOGUE, Poster } from '@parlour/arcade/catalogue';
import { RoomPlanning } from '@parlour/arcade/frames';
import { Ticket } from '@parlour/arcade/ticket';
import { LentGame } from '@parlour/replay/controller';
import { HostApi } from '@parlour/rooms/data';
import { isOnLocalNetwork, type Reply, type RoomSummary } from '@parlour/rooms/model';
import { describeRefusal } from '@parlour/rooms/view';
import { Today } from '@parlour/shared/calendar';
import { focusScreen } from '@parlour/shared/controls';
import { addDays, isDay } from '@parlour/shared/rules';
import { ChoiceGroup, type Choice } from '@parlour/shared/ui';
import { filter } from 'rxjs';
import { watchAddresses } from './addresses';
import { RoomList } from './room-list';

/** Where a host chooses a game for a new room or for the next round of one, and finds their reports. */
@Component({
  selector: 'pl-host-page',
  imports: [ChoiceGroup, Poster, RoomList, RouterLink, Ticket],
  templateUrl: './host-page.html',
  styleUrl: './host-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HostPage {
  /** From the address: the room whose next game is being chosen. */
  readonly room = input<string>();

  private readonly api = inject(HostApi);
  private readonly planning = inject(RoomPlanning);
  private readonly router = inject(Router);
  private readonly addresses = watchAddresses();

  protected readonly games = CATALOGUE;
  protected readonly describeRefusal = describeRefusal;
  protected readonly kinds: readonly Choice<boolean>[] = [
    { value: false, label: $localize`Now`, detail: $localize`Everybody plays together` },
    { value: true, label: $localize`Homework`, detail: $localize`Each plays when they like` },
  ];
  protected readonly rooms = signal<Reply<RoomSummary[]> | null>(null);
  protected readonly isHomework = signal(false);
  protected readonly today = inject(Today).day;
  protected readonly lastDay = computed(() => addDays(this.today(), 12 * 7));
  protected readonly day = signal(addDays(this.today(), 7));
  protected readonly isDayGood = computed(
    () => isDay(this.day()) && this.day() >= this.today() && this.day() <= this.lastDay(),
  );
  protected readonly isOutOfReach = computed(() =>
    this.addresses().every((address) => isOnLocalNetwork(new URL(address).hostname)),
  );

  constructor() {
    this.planning.set(null);
    // Rooms are deleted, and keys forgotten, from here. No pupil's game may outlast that.
    inject(LentGame).takeBack();
    // A link with a key may be opened while this page is.
    this.router.events
      .pipe(
        filter((event) => event instanceof NavigationEnd),
        takeUntilDestroyed(),
      )
      .subscribe(() => void this.load());
  }

  protected async load(): Promise<void> {
    this.rooms.set(await this.api.rooms());
  }

  protected choose(game: string): void {
    const isHomework = this.isHomework() && !this.room();
    if (isHomework && !this.isDayGood()) {
      document.getElementById('until')?.focus();
      return;
    }
    this.planning.set({
      room: this.room(),
      ...(isHomework && { until: new Date(`${this.day()}T23:59:59`).getTime() }),
    });
    void this.router.navigate([game]);
  }

  protected async delete(room: string): Promise<void> {
    const deleted = await this.api.delete(room);
    this.rooms.set(deleted.ok ? await this.api.rooms() : deleted);
    focusScreen(document.body);
  }

  protected signOut(): void {
    this.api.keep(null);
    void this.router.navigate(['/']);
  }
}
