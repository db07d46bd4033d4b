import { computed, inject, Injectable } from '@angular/core';
import { Store } from '@ngrx/store';
import { PlaythroughController } from '@parlour/shared/playthrough';
import { scoreOf } from '@parlour/word-scramble/model';
import { RackActions } from './play/rack.actions';
import { selectShownLetters } from './play/rack.feature';
import { wordScrambleFeature } from './word-scramble.feature';

/** Turns what the player does on Word Scramble's screens into moves. */
@Injectable({ providedIn: 'root' })
export class WordScrambleController {
  private readonly store = inject(Store);

  readonly playthrough = new PlaythroughController(wordScrambleFeature);
  /** The word on screen, in the order in which its letters are shown. */
  readonly letters = this.store.selectSignal(selectShownLetters);
  /** The finished round, summed up for the final screen. */
  readonly score = computed(() => {
    const finished = this.playthrough.finished();
    return finished && scoreOf({ initials: finished.player }, finished.state);
  });

  /** A wrong answer costs nothing, and comes back as the playthrough's refusal. */
  answer(text: string): void {
    this.playthrough.play({ kind: 'answer', text });
  }

  /** Gives up the word, and three seconds if there is a clock. */
  skip(): void {
    this.playthrough.play({ kind: 'skip' });
  }

  /** Places the next letter, at the cost of that letter's points. */
  hint(): void {
    this.playthrough.play({ kind: 'hint' });
  }

  /** Rearranges the letters, for free. */
  shuffle(): void {
    this.store.dispatch(RackActions.shufflePressed());
  }
}
