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
import { Dialog, Icon, Shortcut } from '@parlour/shared/ui';
import { CURRENT_GAME } from '../catalogue';
import { rivalSideOf } from '../challenge/rival-side';
import { focusScreen, isDialogOpen } from '../focus';
import { Poster } from '../home/poster';
import { Utilities } from '../utilities/utilities';
import { EndFlourish } from './end-flourish';
import { StaleDialog } from './stale-dialog';
import { StartFailure } from './start-failure';

/** Something that would cost the player the game, and so waits for a yes. */
interface Question {
  /** Names the deed, as the heading and on the button that agrees to it. */
  readonly deed: string;
  readonly proceed: () => void;
}

/**
 * Goes around a game's play view: the felt, the bar of buttons that all games have, and the cover
 * over a paused board. Children marked `plOver` lie outside the felt, as dialogs should.
 */
@Component({
  selector: 'pl-play-frame',
  imports: [Dialog, EndFlourish, Icon, Poster, Shortcut, StaleDialog, StartFailure, Utilities],
  templateUrl: './play-frame.html',
  styleUrl: './play-frame.css',
  host: { '[style.--accent]': 'game.accent', '(window:keydown.escape)': 'togglePause($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayFrame {
  protected readonly game = inject(CURRENT_GAME);
  protected readonly playthrough = inject(PlaythroughController);
  protected readonly phase = computed(() => this.playthrough.current()?.phase);
  protected readonly rival = rivalSideOf(this.playthrough.rules, this.playthrough.current);
  protected readonly question = signal<Question | null>(null);

  private readonly router = inject(Router);
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  /** Whether a dialog stopped the clock, and so must start it again. */
  private isHeld = false;

  constructor() {
    this.playthrough.sitDown();
    // A pause, its end, the start of the clock and a new game each take away, or finish with,
    // whatever had the focus. The end of a game looks after itself.
    const stage = computed(() => [this.playthrough.current()?.id, this.phase()].join());
    afterRenderEffect(() => {
      stage();
      if (this.phase() !== 'over') focusScreen(this.element);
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
    this.question.set({ deed, proceed });
    this.hold();
  }

  protected answer({ proceed }: Question, isYes: boolean): void {
    this.question.set(null);
    if (isYes) proceed();
    else this.release();
  }

  protected hold(): void {
    this.isHeld = this.phase() === 'running';
    this.playthrough.pause();
  }

  protected release(): void {
    if (this.isHeld && this.phase() === 'paused') this.playthrough.resume();
    this.isHeld = false;
  }

  protected keepFocus(event: MouseEvent): void {
    if (!isDialogOpen(this.element)) event.preventDefault();
  }

  /** Escape belongs first to a dialog, to an input method, and to the game itself. */
  protected togglePause(event: Event): void {
    const { defaultPrevented, isComposing, repeat } = event as KeyboardEvent;
    if (defaultPrevented || isComposing || repeat || isDialogOpen(this.element)) return;
    if (this.phase() === 'paused') this.playthrough.resume();
    else this.playthrough.pause();
  }

  protected leaveFor(deed: string, address: string): void {
    this.askFirst(deed, () => {
      this.playthrough.abandon();
      void this.router.navigate([address]);
    });
  }
}
