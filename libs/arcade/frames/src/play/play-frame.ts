import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  effect,
  ElementRef,
  inject,
  input,
  signal,
  untracked,
} from '@angular/core';
import { takeUntilDestroyed, toObservable, toSignal } from '@angular/core/rxjs-interop';
import { Router } from '@angular/router';
import { CURRENT_GAME, Poster } from '@parlour/arcade/catalogue';
import { Utilities } from '@parlour/arcade/toolbar';
import { focusScreen, Icon, isDialogOpen, PlayerName, Shortcut } from '@parlour/shared/controls';
import { awaitsTurn, PlaythroughController } from '@parlour/shared/playthrough';
import { loadSprite, SPRITE_CHANGE, spriteState } from '@parlour/shared/sprites';
import { Dialog, OpenDialogs } from '@parlour/shared/ui';
import { nameOfPlayer } from '@parlour/shared/wording';
import { combineLatest, fromEvent } from 'rxjs';
import { rivalSideOf } from '../challenge/rival-side';
import { namesOf } from '../occasion';
import { StartStatus } from '../start-status';
import { EndFlourish } from './end-flourish';
import { moveOn } from './move-on';
import { StaleDialog } from './stale-dialog';

/** Something that would cost the player the game, and so waits for a yes. */
interface Question {
  /** Names the deed, as the heading and on the button that agrees to it. */
  readonly deed: string;
  readonly proceed: () => void;
}

/**
 * Goes around a game's play view: the felt, the bar of buttons that all games have, and the cover
 * over a board that waits. Children marked `plOver` lie outside the felt, as dialogs should.
 */
@Component({
  selector: 'pl-play-frame',
  imports: [
    Dialog,
    EndFlourish,
    Icon,
    PlayerName,
    Poster,
    Shortcut,
    StaleDialog,
    StartStatus,
    Utilities,
  ],
  templateUrl: './play-frame.html',
  styleUrl: './play-frame.css',
  host: { '[style.--accent]': 'game.accent', '(window:keydown.escape)': 'togglePause($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayFrame {
  /** The sprite without which the board cannot be read. The game waits for it. */
  readonly sprite = input<string>();

  protected readonly words = {
    start: $localize`Start`,
    resume: $localize`Resume`,
    ask: (deed: string) => $localize`${deed}:deed:?`,
  };
  protected readonly game = inject(CURRENT_GAME);
  protected readonly playthrough = inject(PlaythroughController);
  protected readonly phase = computed(() => this.playthrough.current()?.phase);
  protected readonly rival = rivalSideOf(this.playthrough.game.rules, this.playthrough.current);
  /** Who is at the board. */
  protected readonly names = computed(() => {
    const current = this.playthrough.current();
    return current && this.playthrough.game.rules.sharedBoard
      ? namesOf(current)
      : nameOfPlayer(current?.player ?? '');
  });
  /** While the device is handed on in a match, to whom, and how the turn before went if that is known. */
  protected readonly handover = computed(() => {
    const [next, last] = [this.playthrough.current(), this.playthrough.finished()];
    if (!next || !awaitsTurn(next)) return null;
    return { next, last: last?.seat?.matchId === next.seat?.matchId ? last : null };
  });
  protected readonly question = signal<Question | null>(null);

  protected readonly router = inject(Router);
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly spriteChange = toSignal(fromEvent(document, SPRITE_CHANGE));

  /** Why the board is covered, if it is. A timed one must not be studied while its clock stands. */
  protected readonly cover = computed(() => {
    this.spriteChange();
    const sprite = this.sprite();
    const art = sprite ? (spriteState(sprite) ?? 'loading') : 'ready';
    if (art !== 'ready') return art;
    const isHeld = this.phase() === 'held' && this.playthrough.current()?.isTimed === true;
    return isHeld || this.phase() === 'paused' ? 'paused' : null;
  });

  constructor() {
    effect(() => {
      this.fetchArt();
    });
    const lacksArt = computed(() => this.cover() === 'loading' || this.cover() === 'failed');
    combineLatest([
      inject(OpenDialogs).isAnyOpen$,
      toObservable(lacksArt),
      toObservable(this.phase),
    ])
      .pipe(takeUntilDestroyed())
      .subscribe(([isUnderDialog]) => {
        this.playthrough.showBoard({ isCovered: isUnderDialog || lacksArt() });
      });

    // A cover, its going, the start of the clock and a new game each take away, or finish with,
    // whatever had the focus. The end of a game looks after itself.
    const stage = computed(() =>
      [this.playthrough.current()?.id, this.phase() === 'ready', this.cover()].join(),
    );
    afterRenderEffect(() => {
      stage();
      if (untracked(this.phase) !== 'over') focusScreen(this.element);
    });
    inject(DestroyRef).onDestroy(() => {
      this.playthrough.pause();
    });
  }

  /** Does something that ends the game, after asking if `wouldLose` says that there is a cost. */
  askFirst(deed: string, proceed: () => void, wouldLose = this.playthrough.hasProgress()): void {
    if (wouldLose && !this.playthrough.isInRoom()) this.question.set({ deed, proceed });
    else proceed();
  }

  /** Goes on from a game that has ended to its final screen, or to the next turn of its match. */
  showResult(): void {
    moveOn(this.playthrough, this.router);
  }

  protected answer({ proceed }: Question, isYes: boolean): void {
    this.question.set(null);
    if (isYes) proceed();
  }

  protected fetchArt(): void {
    const sprite = this.sprite();
    if (sprite) loadSprite(sprite);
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

  protected newGame(): void {
    this.askFirst($localize`New game`, () => {
      this.playthrough.giveUp();
      void this.router.navigate([this.game.id]);
    });
  }
}
