import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { PlaythroughController } from '@parlour/shared/playthrough';

/** Offers the game that is under way, and says what starting another would do to it. */
@Component({
  selector: 'pl-under-way-notice',
  imports: [RouterLink],
  template: `
    @if (playthrough.canResume()) {
      <p class="notice">
        {{ words() }} <a class="button" [routerLink]="['/', playthrough.game, 'play']">Resume</a>
      </p>
    }
  `,
  styleUrl: './notice.css',
  host: { style: 'display: contents' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class UnderWayNotice {
  protected readonly playthrough = inject(PlaythroughController);
  protected readonly words = computed(() => {
    const [game, cost] = this.playthrough.isOnTodaysDaily()
      ? ["Today's daily", 'It is kept if you start another game.']
      : [null, 'Starting another gives it up.'];
    return this.playthrough.current()?.outcome
      ? `${game ?? 'A finished game'} is not recorded yet. ${cost}`
      : `${game ?? 'A game'} is under way. ${cost}`;
  });
}
