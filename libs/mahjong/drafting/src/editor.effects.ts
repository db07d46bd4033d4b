import { inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { Solver } from '@parlour/mahjong/data';
import { createLayout } from '@parlour/mahjong/model';
import { distinctUntilChanged, EMPTY, map, switchMap, tap, timer } from 'rxjs';
import { EditorActions, editorFeature } from './editor.feature';
import { SKETCH_DRAFTS } from './sketch-drafts';

/** How long the drawing must rest before the solver is asked, in milliseconds. */
const PAUSE = 200;

/** Has the solver rate the sketch as it changes. A further change cancels the work. */
export const rateSketch = createEffect(
  (store = inject(Store), solver = inject(Solver)) => {
    return store.select(editorFeature.selectMahjongEditorState).pipe(
      distinctUntilChanged(
        (one, other) => one.sketch.places === other.sketch.places && one.rating === other.rating,
      ),
      switchMap(({ sketch, rating }) => {
        const layout = createLayout('', sketch.places);
        return layout.ok && !rating
          ? timer(PAUSE).pipe(switchMap(() => solver.rate(layout.value)))
          : EMPTY;
      }),
      map((rating) => EditorActions.rated({ rating })),
    );
  },
  { functional: true },
);

/** Stores every change at once. A layout that has only been looked at is no draft. */
export const keepDraft = createEffect(
  (actions$ = inject(Actions), store = inject(Store), drafts = inject(SKETCH_DRAFTS)) => {
    const sketch = store.selectSignal(editorFeature.selectSketch);
    const { renamed, touched, dragged, moved, undone, redone } = EditorActions;
    return actions$.pipe(
      ofType(renamed, touched, dragged, moved, undone, redone),
      map(() => sketch()),
      distinctUntilChanged(),
      tap((sketch) => {
        drafts.write(sketch);
      }),
    );
  },
  { functional: true, dispatch: false },
);
