import { DOCUMENT, inject } from '@angular/core';
import { toObservable } from '@angular/core/rxjs-interop';
import { createEffect } from '@ngrx/effects';
import { chosenLanguage } from '@parlour/shared/languages';
import { StorageStatus } from '@parlour/shared/preferences';
import { LANGUAGE, Settings } from '@parlour/shared/settings';
import { languageCode } from '@parlour/shared/wording';
import { debounceTime, filter, fromEvent, skip, startWith, switchMap, take, tap } from 'rxjs';

/** Long enough for a game that came with a change of player to be dealt and saved. */
const SETTLING_MS = 300;

/**
 * Another language needs the page afresh, and every game comes back from its save. So it waits
 * while saves are failing, and until the tab is in view.
 */
export const changeLanguage = createEffect(
  (settings = inject(Settings), storage = inject(StorageStatus), document = inject(DOCUMENT)) => {
    return toObservable(settings.watch(LANGUAGE)).pipe(
      skip(1),
      debounceTime(SETTLING_MS),
      switchMap(() =>
        fromEvent(document, 'visibilitychange').pipe(
          startWith(null),
          filter(() => !document.hidden),
          take(1),
        ),
      ),
      filter(() => chosenLanguage() !== languageCode() && !storage.problem()),
      tap(() => {
        document.location.reload();
      }),
    );
  },
  { functional: true, dispatch: false },
);
