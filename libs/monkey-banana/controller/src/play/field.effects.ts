import { inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { createSelector, Store, type Action } from '@ngrx/store';
import {
  isOffCourse,
  stepToward,
  tapped,
  type Cell,
  type Direction,
  type Mode,
} from '@parlour/monkey-banana/model';
import { Clock } from '@parlour/shared/playthrough';
import {
  defer,
  distinctUntilChanged,
  EMPTY,
  filter,
  map,
  merge,
  scan,
  startWith,
  switchMap,
  take,
  takeUntil,
  takeWhile,
  timer,
  type Observable,
} from 'rxjs';
import { monkeyBananaFeature } from '../monkey-banana.feature';
import { FieldActions } from './field.actions';

const { actions } = monkeyBananaFeature;

/**
 * How long a key must be held before it repeats, in milliseconds. Where steps are counted, a slow
 * press must not spend two.
 */
const REPEAT_DELAYS: Readonly<Record<Mode, number>> = {
  classic: 200,
  untimed: 500,
  endless: 200,
  journey: 500,
};

const selectIsRunning = createSelector(
  monkeyBananaFeature.selectCurrent,
  (current) => current?.phase === 'running',
);

interface HeldKey {
  readonly direction: Direction;
  readonly repeatsAt: number;
}

/**
 * Turns key presses into steps. The latest press is kept until the monkey is idle, so a quick tap
 * is not lost. Of the keys still held, the latest then steps each time that the monkey becomes
 * idle, which is the game's own pace and owes nothing to the system's key repeat.
 * A tap on the field has it step at that pace too, until it is there or a key takes over.
 */
export const steer = createEffect(
  (actions$ = inject(Actions), store = inject(Store), clock = inject(Clock)) => {
    const current = store.selectSignal(monkeyBananaFeature.selectCurrent);

    /** Whatever drops the keys. An untimed game runs on when the player looks away or leaves. */
    const stopped$ = merge(
      store.select(selectIsRunning).pipe(filter((isRunning) => !isRunning)),
      actions$.pipe(ofType(actions.paused, actions.left, actions.started)),
    ).pipe(map(() => null));

    /** Readings of the clock at which the monkey is free to step, from now on. */
    const idle$ = defer(() =>
      actions$.pipe(
        ofType(actions.ticked),
        map(({ now }) => now),
        startWith(clock.now()),
        filter(() => current()?.state.monkey.state === 'idle'),
      ),
    );

    const stepsOf = (direction: Direction, moments$: Observable<number>): Observable<Action> =>
      moments$.pipe(
        map((now) => actions.moved({ move: direction, now })),
        takeUntil(stopped$),
      );

    const walkTo = (goal: Cell): Observable<Action> =>
      idle$.pipe(
        map((now, taken) => {
          const state = current()?.state;
          const way = state && !(taken > 0 && isOffCourse(state)) ? stepToward(state, goal) : null;
          return way && actions.moved({ move: tapped(way), now });
        }),
        takeWhile((step) => step !== null),
        takeUntil(stopped$),
      );

    const taps$ = actions$.pipe(
      ofType(FieldActions.keyPressed, FieldActions.cellTapped),
      switchMap((tap) =>
        'goal' in tap ? walkTo(tap.goal) : stepsOf(tap.direction, idle$.pipe(take(1))),
      ),
    );

    const repeats$ = merge(
      actions$.pipe(ofType(FieldActions.keyPressed, FieldActions.keyLifted)),
      stopped$,
    ).pipe(
      scan((held: HeldKey[], event) => {
        const playthrough = current();
        if (event === null || playthrough?.phase !== 'running') return [];
        const delay = REPEAT_DELAYS[playthrough.record.setup.mode];
        const others = held.filter(({ direction }) => direction !== event.direction);
        const key = { direction: event.direction, repeatsAt: clock.now() + delay };
        return event.type === FieldActions.keyPressed.type ? [...others, key] : others;
      }, []),
      map((held) => held.at(-1)),
      distinctUntilChanged(),
      switchMap((key) =>
        key
          ? stepsOf(key.direction, timer(key.repeatsAt - clock.now()).pipe(switchMap(() => idle$)))
          : EMPTY,
      ),
    );

    return merge(taps$, repeats$);
  },
  { functional: true },
);

/** A restart came from "Play", so the new game's clocks start without another press. */
export const startClocksOnRestart = createEffect(
  (actions$ = inject(Actions)) => {
    const dealt$ = actions$.pipe(ofType(actions.started));
    const dropped$ = actions$.pipe(ofType(actions.left, actions.cancelled));

    return actions$.pipe(
      ofType(FieldActions.restarted),
      switchMap(() => dealt$.pipe(take(1), takeUntil(dropped$))),
      map(({ now }) => actions.resumed({ now })),
    );
  },
  { functional: true },
);
