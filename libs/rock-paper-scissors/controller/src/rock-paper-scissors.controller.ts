import { inject, Injectable } from '@angular/core';
import { Store } from '@ngrx/store';
import {
  isLastPick,
  RIVAL_MATCH,
  type RivalId,
  type Throw,
} from '@parlour/rock-paper-scissors/model';
import { PlaythroughController } from '@parlour/shared/playthrough';
import { envelopeFeature } from './envelope/envelope.feature';
import { CountActions, countFeature } from './play/count.feature';
import { rockPaperScissorsFeature } from './rock-paper-scissors.feature';

/** Turns what the player does on the screens of Rock Paper Scissors into moves. */
@Injectable({ providedIn: 'root' })
export class RockPaperScissorsController {
  private readonly store = inject(Store);

  readonly playthrough = new PlaythroughController(rockPaperScissorsFeature);
  /** 1, 2 or 3 during the count, and 0 otherwise. */
  readonly beat = this.store.selectSignal(countFeature.selectBeat);
  /** The last envelope, opened, and the next without its throw or its salt. */
  readonly envelopes = this.store.selectSignal(envelopeFeature.selectShown);

  /** Starts a match against a rival, for whoever played last. */
  face(rival: RivalId): void {
    const player = this.playthrough.finished()?.player;
    this.playthrough.start({ ...(player && { player }), options: { ...RIVAL_MATCH, rival } });
  }

  /** Locks the pick and starts the count, at the end of which the hands show, unless others have yet to pick. */
  throw(pick: Throw): void {
    const state = this.playthrough.current()?.state;
    if (state && !('match' in state) && !isLastPick(state)) this.playthrough.move(pick);
    else this.store.dispatch(CountActions.throwPressed({ pick }));
  }
}
