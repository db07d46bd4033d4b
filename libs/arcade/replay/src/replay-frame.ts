import { Location } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, DestroyRef, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
import { CURRENT_GAME, CURRENT_GUIDE } from '@parlour/arcade/catalogue';

import { occasionOf, openChallenge } from '@parlour/arcade/frames';
import { LazyDialog, Utilities } from '@parlour/arcade/toolbar';
import { ReplayController } from '@parlour/replay/controller';
import { ReplayControls } from '@parlour/replay/view';
import { Icon, PlayerName, Shortcut } from '@parlour/shared/controls';
import { CURRENT_FEATURE } from '@parlour/shared/playthrough';
import { Renew } from '@parlour/shared/ui';

/** A step that stays for less than this, in milliseconds, goes by too fast to be read out. */
const TIME_TO_SPEAK = 1000;

/** Goes around a game's replay view: whose game it is, a line on each step, and the controls. */
@Component({
  selector: 'pl-replay-frame',
  imports: [Icon, LazyDialog, PlayerName, Renew, ReplayControls, RouterLink, Shortcut, Utilities],
  templateUrl: './replay-frame.html',
  styleUrls: ['../../frames/src/play/play-frame.css', './replay-frame.css'],
  host: { '[style.--accent]': 'game.accent' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReplayFrame {
  protected readonly game = inject(CURRENT_GAME);
  protected readonly guide = inject(CURRENT_GUIDE);
  protected readonly replay = inject(ReplayController);
  protected readonly occasionOf = occasionOf;
  protected readonly openChallenge = openChallenge;
  protected readonly played = inject(CURRENT_FEATURE).game;

  protected readonly caption = computed(() => {
    const change = this.replay.change();
    const outcome = this.replay.step() === this.replay.steps() && this.replay.reel()?.outcome;
    const news = change ? this.guide.narrate(change.before, change.after) : $localize`The start.`;
    return outcome ? `${news} Result: ${this.game.summarise(outcome)}.` : news;
  });
  protected readonly isSpoken = computed(() => this.replay.dwell() >= TIME_TO_SPEAK);

  private readonly router = inject(Router);
  private readonly location = inject(Location);
  private isClosing = false;

  constructor() {
    this.noteOpener();
    inject(ActivatedRoute)
      .queryParamMap.pipe(takeUntilDestroyed())
      .subscribe((query) => {
        const whose = query.get('of') === 'rival' ? 'rival' : 'own';
        this.replay.open(this.game.id, query.get('id') ?? '', whose);
      });
    inject(DestroyRef).onDestroy(() => {
      this.replay.close();
    });
  }

  protected pause(): void {
    if (this.replay.isPlaying()) this.replay.toggle();
  }

  /** Goes back to the screen that opened the replay, or if there was none to the game's scores. */
  protected close(): void {
    if (!this.hasOpener()) void this.router.navigate([this.game.id, 'scores']);
    // Going back takes a moment, in which a second press would go back further.
    else if (!this.isClosing) {
      this.isClosing = true;
      this.location.back();
    }
  }

  /** Whether the entry before this one in the browser's history is the screen that opened it. */
  protected hasOpener(): boolean {
    return (this.location.getState() as { hasOpener?: unknown } | null)?.hasOpener === true;
  }

  /** The entry itself keeps the answer, so that it holds after a reload, Back or Forward. */
  private noteOpener(): void {
    const arrival = this.router.currentNavigation();
    if (arrival?.trigger !== 'imperative' || arrival.extras.replaceUrl) return;
    const state = { ...(this.location.getState() as object), hasOpener: true };
    this.location.replaceState(this.location.path(), '', state);
  }
}
