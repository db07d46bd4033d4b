import { computed, inject, Injectable } from '@angular/core';
import { Store } from '@ngrx/store';
import type { Cell, Direction } from '@parlour/monkey-banana/model';
import { ARROW_PAD } from '@parlour/monkey-banana/settings';
import { PlaythroughController } from '@parlour/shared/playthrough';
import { Settings } from '@parlour/shared/settings';
import { monkeyBananaFeature } from './monkey-banana.feature';
import { FieldActions } from './play/field.actions';
import { selectGhost } from './play/ghost.feature';

/** Turns what the player does on Monkey Banana's screens into moves. */
@Injectable({ providedIn: 'root' })
export class MonkeyBananaController {
  private readonly store = inject(Store);

  readonly playthrough = new PlaythroughController(monkeyBananaFeature);

  /** Whether the player wants the arrows on a touch screen. */
  readonly hasPad = inject(Settings).watch(ARROW_PAD);
  /** The monkey of the game that the current one is a race against, as it now stands. */
  readonly ghost = this.store.selectSignal(selectGhost);

  /** Whether the game that ended last can be raced. A daily or a match has one try, and no ghost. */
  readonly canRace = computed(() => {
    const finished = this.playthrough.finished();
    return finished !== null && !finished.day && !finished.seat && finished.seeding !== 'room';
  });

  /** Whether a restart would lose time on the clocks or steps taken, and so should ask first. */
  readonly isUnderWay = computed(() => {
    const current = this.playthrough.current();
    if (current?.phase !== 'running' && current?.phase !== 'paused') return false;
    return current.isTimed || current.record.moves.length > 0;
  });

  /** Answers "Play": it sets the game that is ready going, or else a new one. */
  startClocks(): void {
    const current = this.playthrough.current();
    if (current?.phase === 'ready') {
      this.playthrough.resume();
    } else if (current) {
      this.store.dispatch(FieldActions.restarted());
      this.playthrough.playAgain();
    }
  }

  /** Deals the game that ended last again, as a fixed seed, which brings out its ghost. */
  raceGhost(): void {
    const finished = this.playthrough.finished();
    if (!finished) return;
    const { record } = finished;
    this.playthrough.start({ options: record.setup, seed: String(record.seed) });
  }

  /** Steps as soon as the monkey can, and goes on stepping if the key stays down. */
  press(direction: Direction): void {
    this.store.dispatch(FieldActions.keyPressed({ direction }));
  }

  /** Sends the monkey to a cell, and first starts any clocks that are waiting. */
  walkTo(goal: Cell): void {
    if (this.playthrough.current()?.phase === 'ready') this.playthrough.resume();
    this.store.dispatch(FieldActions.cellTapped({ goal }));
  }

  /** Starts a level of the journey. */
  playLevel(level: number): void {
    this.playthrough.start({ options: { mode: 'journey', level } });
  }

  /** Ends the repeating of a held key, and nothing else. */
  lift(direction: Direction): void {
    this.store.dispatch(FieldActions.keyLifted({ direction }));
  }
}
