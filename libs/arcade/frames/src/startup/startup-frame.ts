import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
import { PlayerPicker } from '@parlour/arcade/players';
import { Roster } from '@parlour/players/controller';
import { Icon } from '@parlour/shared/controls';
import { readLink } from '@parlour/shared/formats';
import { PlaythroughController } from '@parlour/shared/playthrough';
import { CurrentPlayer } from '@parlour/shared/preferences';
import { MATCH_SIZE, playerNamed, type Entry, type Player } from '@parlour/shared/rules';
import { Dialog, IS_FOR_ROOM } from '@parlour/shared/ui';
import { checkSeed, describeFault } from '@parlour/shared/wording';
import { Sheet } from '../sheet';
import { StartStatus } from '../start-status';
import { RoomPlanning } from './room-planning';
import { UnderWayNotice } from './under-way-notice';

/**
 * Goes around a game's startup view, and asks who is playing. Children marked `plOnFailure` join
 * the failure's pop-up.
 */
@Component({
  selector: 'pl-startup-frame',
  imports: [Dialog, Icon, PlayerPicker, RouterLink, Sheet, StartStatus, UnderWayNotice],
  providers: [{ provide: IS_FOR_ROOM, useFactory: () => inject(RoomPlanning).isOn }],
  templateUrl: './startup-frame.html',
  styleUrl: './startup-frame.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StartupFrame {
  /** Off where the screen is about something that has no daily, such as a teacher's list. */
  readonly hasDaily = input(true);
  /** Those who are to play each other, or null while one plays alone. */
  readonly together = signal<readonly Player[] | null>(null);

  protected readonly planning = inject(RoomPlanning);
  protected readonly needsPlayers = signal(false);
  private readonly playthrough = inject(PlaythroughController);
  private readonly current = inject(CurrentPlayer);
  private readonly router = inject(Router);
  private readonly roster = inject(Roster);
  private readonly query = toSignal(inject(ActivatedRoute).queryParams, { requireSync: true });
  private readonly seed = computed(() =>
    (this.query()['seed'] as string | string[] | undefined)?.toString(),
  );
  protected readonly linkFault = computed(() => {
    const link = readLink(this.query());
    return link.ok ? null : describeFault(link.reason);
  });
  protected readonly fixedSeed = computed(() => {
    const text = this.seed();
    return text === undefined ? null : checkSeed(text);
  });

  /** Asks for a game with what the view has collected, for whoever is playing. */
  start(entry: Entry<unknown>): void {
    if (this.planning.isOn()) {
      this.planning.chosen = entry;
      void this.router.navigate([this.playthrough.game.rules.id, 'room', 'open']);
      return;
    }
    const together = this.together();
    if (together && together.length < MATCH_SIZE.least) {
      this.needsPlayers.set(true);
      return;
    }
    const player = together ? this.hostOf(together) : this.playerCalled(entry.player);
    if (player) this.current.choose(player);
    const players = together?.map(({ id, name }) => ({ playerId: id, player: name }));
    this.playthrough.start({ ...entry, seed: this.seed(), ...(players && { players }) });
  }

  protected toggleTogether(): void {
    this.together.update((together) => (together ? null : [this.current.player()]));
  }

  /** Only a tab whose player is in a match finds it again after a reload. */
  private hostOf(together: readonly Player[]): Player | undefined {
    return together.find(({ id }) => id === this.current.id()) ?? together[0];
  }

  /** Typing another player's name is as good as tapping their face. What came filled in is not. */
  private playerCalled(typed = ''): Player | undefined {
    const isFilledIn = typed === this.playthrough.lastEntry()().player;
    return isFilledIn ? undefined : playerNamed(this.roster.players(), typed);
  }
}
