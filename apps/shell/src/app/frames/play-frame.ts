import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  ElementRef,
  inject,
  signal,
} from '@angular/core';
import { Router } from '@angular/router';
import { PlaythroughController } from '@parlour/shared/playthrough';
import { Dialog, Icon } from '@parlour/shared/ui';
import { CURRENT_GAME } from '../catalogue';
import { focusScreen } from '../focus';
import { StaleDialog } from './stale-dialog';
import { StartFailure } from './start-failure';

/** Something that would cost the player the game, and so waits for a yes. */
interface Question {
  /** Names the deed, as the heading and on the button that agrees to it. */
  readonly deed: string;
  readonly proceed: () => void;
  /** Whether asking stopped the clock, which a no must then start again. */
  readonly hasPaused: boolean;
}

/**
 * Goes around a game's play view: the felt, the bar with "Pause", "New game" and "Quit", and the
 * cover over a paused board. Children marked `plOver` lie outside the felt, as dialogs should.
 */
@Component({
  selector: 'pl-play-frame',
  imports: [Dialog, Icon, StaleDialog, StartFailure],
  templateUrl: './play-frame.html',
  styleUrl: './play-frame.css',
  host: { '[style.--accent]': 'game.accent' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayFrame {
  protected readonly game = inject(CURRENT_GAME);
  protected readonly playthrough = inject(PlaythroughController);
  protected readonly phase = computed(() => this.playthrough.current()?.phase);
  protected readonly question = signal<Question | null>(null);

  private readonly router = inject(Router);
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  constructor() {
    // The cover hides whatever had the focus, and takes "Resume" with it when it goes.
    let wasPaused = false;
    afterRenderEffect(() => {
      const isPaused = this.phase() === 'paused';
      if (isPaused !== wasPaused) focusScreen(this.element);
      wasPaused = isPaused;
    });
    inject(DestroyRef).onDestroy(() => {
      this.playthrough.pause();
    });
  }

  /** Does something that ends the game, after asking if `wouldLose` says that there is a cost. */
  askFirst(deed: string, proceed: () => void, wouldLose = this.playthrough.hasProgress()): void {
    if (!wouldLose) {
      proceed();
      return;
    }
    this.question.set({ deed, proceed, hasPaused: this.phase() === 'running' });
    this.playthrough.pause();
  }

  protected answer({ proceed, hasPaused }: Question, isYes: boolean): void {
    this.question.set(null);
    if (isYes) proceed();
    else if (hasPaused && this.phase() === 'paused') this.playthrough.resume();
  }

  protected leaveFor(deed: string, address: string): void {
    this.askFirst(deed, () => {
      this.playthrough.abandon();
      void this.router.navigate([address]);
    });
  }
}
