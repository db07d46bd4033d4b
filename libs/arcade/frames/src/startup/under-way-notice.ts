import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  Injector,
  input,
  signal,
  viewChildren,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { CURRENT_GAME } from '@parlour/arcade/catalogue';
import { Today } from '@parlour/shared/calendar';
import { focusScreen, PlayerName } from '@parlour/shared/controls';
import { SavedGames, watchOverview } from '@parlour/shared/playthrough';
import type { Save } from '@parlour/shared/rules';
import { Dialog } from '@parlour/shared/ui';
import { describeDay } from '@parlour/shared/wording';
import { namesOf } from '../occasion';
import { SavedGame } from '../saved-game';

/** How many games are listed until the player asks for the rest. */
const FEW = 2;

/** Lists the games that are under way, each of which can be resumed or given up. */
@Component({
  selector: 'pl-under-way-notice',
  imports: [Dialog, PlayerName, RouterLink, SavedGame],
  templateUrl: './under-way-notice.html',
  styleUrl: './under-way-notice.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class UnderWayNotice {
  /** Whether a daily is among those listed. */
  readonly hasDaily = input(true);

  private readonly savedGames = inject(SavedGames);
  private readonly injector = inject(Injector);
  private readonly rows = viewChildren<ElementRef<HTMLElement>>('row');
  private readonly today = inject(Today).day;
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly overview = watchOverview(inject(CURRENT_GAME).id);
  protected readonly saves = computed(
    () => this.overview()?.underWay.filter(({ day }) => !day || this.hasDaily()) ?? [],
  );
  protected readonly namesOf = namesOf;
  protected readonly limit = signal(FEW);
  /** The game that the player is being asked about. */
  protected readonly doomed = signal<Save | null>(null);

  private readonly givenUp = signal<Save | null>(null);

  /** A backup can bring in a try at today's daily beside this browser's own. */
  protected describe({ id, day, rival, seat }: Save): string {
    if (seat) return $localize`A match is under way.`;
    if (!day) return rival ? $localize`A challenge is under way.` : $localize`A game is under way.`;
    if (day !== this.today()) return $localize`The daily of ${describeDay(day)}:day: is under way.`;
    const daily = this.overview()?.daily;
    return daily && 'id' in daily && daily.id !== id
      ? $localize`Another try at today's daily is under way.`
      : $localize`Today's daily is under way.`;
  }

  /** Whether a game that was given up here has been saved since, by a tab that shows it. */
  protected isKept({ id, savedAt }: Save): boolean {
    const givenUp = this.givenUp();
    return givenUp?.id === id && savedAt > givenUp.savedAt;
  }

  /** The button goes, so the focus moves to the first game that it has brought. */
  protected showAll(): void {
    this.limit.set(Infinity);
    afterNextRender(() => this.rows()[FEW]?.nativeElement.querySelector('a')?.focus(), {
      injector: this.injector,
    });
  }

  /** The buttons go with the game, so the focus moves to the top of the screen. */
  protected giveUp(save: Save): void {
    this.doomed.set(null);
    this.givenUp.set(save);
    this.savedGames.giveUp(save);
    afterNextRender(
      () => {
        focusScreen(this.element.ownerDocument.body);
      },
      { injector: this.injector },
    );
  }
}
