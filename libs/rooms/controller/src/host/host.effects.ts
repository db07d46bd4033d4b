import { inject } from '@angular/core';
import { createEffect } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { HOST_LINE, HostApi } from '@parlour/rooms/data';
import { EMPTY, map, merge, of, switchMap } from 'rxjs';
import { askPatiently } from '../patiently';
import { HostActions, hostFeature } from './host.feature';

/** Follows the room that is on screen, and asks for it again after every break in the line. */
export const watchRoom = createEffect(
  (store = inject(Store), line = inject(HOST_LINE), api = inject(HostApi)) => {
    return store.select(hostFeature.selectRoom).pipe(
      switchMap((room) => {
        if (room === null) return EMPTY;
        const watched$ = askPatiently(line, 'watch', { room, key: api.key() ?? '' }).pipe(
          map(({ ok }) =>
            ok
              ? HostActions.lineChanged({ isConnected: true })
              : HostActions.viewed({ view: null }),
          ),
        );
        return merge(
          line.views$.pipe(map((view) => HostActions.viewed({ view }))),
          line.isConnected$.pipe(
            switchMap((isConnected) =>
              isConnected ? watched$ : of(HostActions.lineChanged({ isConnected })),
            ),
          ),
        );
      }),
    );
  },
  { functional: true },
);
