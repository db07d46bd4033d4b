import { computed, inject, Injectable } from '@angular/core';
import { Store } from '@ngrx/store';
import { itemAt, type Frame } from '@parlour/shared/rules';
import type { Whose } from './reel';
import { ViewerActions } from './replay.actions';
import { replayFeature } from './replay.feature';

/** What the replay screen can see and do. A game's own page gives it the type of its state. */
@Injectable({ providedIn: 'root' })
export class ReplayController<State = unknown> {
  private readonly store = inject(Store);
  private readonly index = this.store.selectSignal(replayFeature.selectIndex);

  /** Null until the game has been found, or if there is a `problem`. */
  readonly reel = this.store.selectSignal(replayFeature.selectReel);
  readonly problem = this.store.selectSignal(replayFeature.selectProblem);
  readonly isPlaying = this.store.selectSignal(replayFeature.selectIsPlaying);
  readonly speed = this.store.selectSignal(replayFeature.selectSpeed);

  private readonly frames = computed(() => (this.reel()?.frames ?? []) as readonly Frame<State>[]);

  /** The frame on screen. */
  readonly frame = computed(() => this.frames()[this.index()] ?? null);
  /** How many steps the frame on screen is from the start. */
  readonly step = computed(() => this.frame()?.step ?? 0);
  /** How many steps there are in all. */
  readonly steps = computed(() => this.frames().at(-1)?.step ?? 0);
  /** The states on either side of the latest step, or null before the first. */
  readonly change = computed(() => {
    const [frames, wanted] = [this.frames(), this.step()];
    const index = frames.findIndex(({ step }) => step === wanted);
    if (index < 1) return null;
    return { before: itemAt(frames, index - 1).state, after: itemAt(frames, index).state };
  });
  /** For how many milliseconds the latest step stays on screen. While paused, for ever. */
  readonly dwell = computed(() => {
    const [frames, wanted] = [this.frames(), this.step()];
    const [from, to] = [wanted, wanted + 1].map((each) => frames.find(({ step }) => step === each));
    return this.isPlaying() && from && to ? (to.showsAt - from.showsAt) / this.speed() : Infinity;
  });

  /** Fetches a result of a game that has loaded, and plays it from the start. */
  open(game: string, id: string, whose: Whose): void {
    this.store.dispatch(ViewerActions.opened({ game, id, whose }));
  }

  /** Pauses, or plays on. At the end it starts again. */
  toggle(): void {
    this.store.dispatch(ViewerActions.toggled());
  }

  /** Pauses one step further on, or one step back. */
  stepBy(by: 1 | -1): void {
    this.store.dispatch(ViewerActions.stepped({ by }));
  }

  /** Pauses at any step. */
  scrubTo(step: number): void {
    this.store.dispatch(ViewerActions.scrubbed({ step }));
  }

  /** Sets the pace, as a multiple of the game's own. */
  setSpeed(speed: number): void {
    this.store.dispatch(ViewerActions.speedChosen({ speed }));
  }

  /** Stops, and lets go of the frames. */
  close(): void {
    this.store.dispatch(ViewerActions.closed());
  }
}
