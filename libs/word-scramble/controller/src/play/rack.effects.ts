import { inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { createDice } from '@parlour/shared/rules';
import { WordDao } from '@parlour/word-scramble/data';
import {
  createListScrambler,
  createScrambler,
  puzzleOf,
  rearrange,
  type Scrambler,
  type WordScrambleOptions,
} from '@parlour/word-scramble/model';
import { catchError, concatMap, EMPTY, from, map } from 'rxjs';
import { wordScrambleFeature } from '../word-scramble.feature';
import { RackActions } from './rack.actions';
import { selectShownLetters } from './rack.feature';

/** Finds another order for the letters, which passes the same checks as a dealt scramble. */
export const shuffleLetters = createEffect(
  (actions$ = inject(Actions), store = inject(Store), words = inject(WordDao)) => {
    const current = store.selectSignal(wordScrambleFeature.selectCurrent);
    const shown = store.selectSignal(selectShownLetters);

    return actions$.pipe(
      ofType(RackActions.shufflePressed),
      concatMap((_, presses) => {
        const playthrough = current();
        if (playthrough?.phase !== 'running') return EMPTY;
        const { setup, seed } = playthrough.record;
        const puzzle = puzzleOf(playthrough.state);

        return from(scramblerFor(setup, words)).pipe(
          map((scrambler) => rearrange(scrambler, puzzle, shown(), createDice(seed + presses))),
          map((letters) => RackActions.rearranged({ dealt: puzzle.scramble, letters })),
          // Without the blocked strings no new order can be checked, so the letters stay put.
          catchError(() => EMPTY),
        );
      }),
    );
  },
  { functional: true },
);

async function scramblerFor(options: WordScrambleOptions, words: WordDao): Promise<Scrambler> {
  return 'list' in options
    ? createListScrambler(await words.loadBlocked())
    : createScrambler(options.difficulty, (await words.load(options.difficulty)).blocked);
}
