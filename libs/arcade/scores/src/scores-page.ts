import { Location, NgTemplateOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, DestroyRef, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { NavigationEnd, Router, RouterLink, RouterOutlet } from '@angular/router';
import { CURRENT_GAME, CURRENT_GUIDE } from '@parlour/arcade/catalogue';
import { Sheet } from '@parlour/arcade/frames';
import { bookmarksIn, choiceIn, queryOf, ScoresController } from '@parlour/scores/controller';
import { Leaderboard } from '@parlour/scores/tables';
import {
  EmptyScores,
  HeadToHeads,
  ProgressChart,
  ScoreFilter,
  ScoreHistory,
} from '@parlour/scores/view';
import { Icon, PlayerName } from '@parlour/shared/controls';
import { readLink } from '@parlour/shared/formats';
import type { Table } from '@parlour/shared/rules';
import type { Measure } from '@parlour/shared/ui';
import { describeFault } from '@parlour/shared/wording';
import { filter } from 'rxjs';
import { GameTabs } from './game-tabs';

/** Joins the views of a game's scores to their controller, and the choice to the address. */
@Component({
  selector: 'pl-scores-page',
  imports: [
    EmptyScores,
    GameTabs,
    HeadToHeads,
    Icon,
    Leaderboard,
    NgTemplateOutlet,
    PlayerName,
    ProgressChart,
    RouterLink,
    RouterOutlet,
    ScoreFilter,
    ScoreHistory,
    Sheet,
  ],
  templateUrl: './scores-page.html',
  styleUrl: './scores-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScoresPage {
  protected readonly game = inject(CURRENT_GAME);
  protected readonly guide = inject(CURRENT_GUIDE);
  protected readonly scores = inject(ScoresController);
  protected readonly isLatestFirst = signal(false);
  protected readonly linkFault = signal<string | null>(null);

  private readonly router = inject(Router);
  private readonly location = inject(Location);

  constructor() {
    this.router.events
      .pipe(
        filter((event) => event instanceof NavigationEnd),
        takeUntilDestroyed(),
      )
      .subscribe(({ urlAfterRedirects }) => {
        const link = readLink(this.router.parseUrl(urlAfterRedirects).queryParams);
        this.linkFault.set(link.ok ? null : describeFault(link.reason));
        this.isLatestFirst.set(link.ok && link.value['order'] === 'latest');
        const choice = choiceIn(link.ok ? link.value : {});
        this.scores.open(this.game.id, choice, bookmarksIn(this.location.getState()));
      });
    inject(DestroyRef).onDestroy(() => {
      this.scores.close();
    });
  }

  protected measureOf(setup: unknown): Measure | null | undefined {
    return this.guide.measure?.(setup);
  }

  protected order(isLatestFirst: boolean): void {
    this.isLatestFirst.set(isLatestFirst);
    this.noteChoice();
  }

  protected chooseTable(table: Table): void {
    this.scores.chooseTable(table);
    this.noteChoice();
  }

  protected choosePlayer(player: string | null): void {
    this.scores.choosePlayer(player);
    this.noteChoice();
  }

  protected showOlder(): void {
    this.scores.showOlder();
    this.noteChoice();
  }

  protected showNewer(): void {
    this.scores.showNewer();
    this.noteChoice();
  }

  protected watch(id: string): void {
    void this.router.navigate([this.game.id, 'replay'], { queryParams: { id } });
  }

  /**
   * Writes the choice and the page into this entry of the browser's history, for Back and a reload.
   * A navigation would begin the screen afresh, and take the focus from the list in use.
   */
  private noteChoice(): void {
    const queryParams = {
      ...queryOf(this.scores.choice()),
      ...(this.isLatestFirst() && { order: 'latest' }),
    };
    const address = this.router.createUrlTree([this.game.id, 'scores'], { queryParams });
    const state = { ...(this.location.getState() as object), bookmarks: this.scores.bookmarks() };
    this.location.replaceState(this.router.serializeUrl(address), '', state);
    this.linkFault.set(null);
  }
}
