import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  signal,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { CATALOGUE, hasRooms, Poster, Seafront } from '@parlour/arcade/catalogue';
import { PlayerPicker } from '@parlour/arcade/players';
import { LazyDialog, Utilities } from '@parlour/arcade/toolbar';
import { Roster } from '@parlour/players/controller';
import { Today } from '@parlour/shared/calendar';
import { Icon } from '@parlour/shared/controls';
import { describeStreak } from '@parlour/shared/wording';
import { DailyTiles } from './daily-tiles';
import { Highlights } from './highlights';

/** The front of the parlour: who is playing, today's dailies, and a card for each game. */
@Component({
  selector: 'pl-home',
  imports: [DailyTiles, Icon, LazyDialog, PlayerPicker, Poster, RouterLink, Seafront, Utilities],
  templateUrl: './home.html',
  styleUrl: './home.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Home {
  protected readonly words = {
    resume: (game: string) => $localize`Resume ${game}:game:`,
  };
  protected readonly games = CATALOGUE;
  protected readonly summary = inject(Highlights).summary;
  protected readonly players = inject(Roster).players;
  protected readonly streak = computed(() => describeStreak(this.summary().streak));
  protected readonly canShare = computed(() =>
    CATALOGUE.some(({ id }) => this.summary().byGame[id]?.daily.stage === 'done'),
  );

  protected readonly isHosted = signal(false);

  private readonly today = inject(Today).day;

  constructor() {
    afterNextRender(
      () =>
        void hasRooms().then((has) => {
          this.isHosted.set(has);
        }),
    );
  }

  protected share(dialog: LazyDialog): void {
    const loading = import('@parlour/arcade/share').then(({ DayDialog }) => DayDialog);
    void dialog.open(loading, { day: this.today() });
  }
}
