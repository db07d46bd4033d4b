import { inject } from '@angular/core';
import { toObservable } from '@angular/core/rxjs-interop';
import { createEffect } from '@ngrx/effects';
import { SOURCE_LANGUAGE } from '@parlour/shared/languages';
import { Settings } from '@parlour/shared/settings';
import { languageCode } from '@parlour/shared/wording';
import { WORD_LANGUAGE } from '@parlour/word-scramble/settings';
import { combineLatest, filter, fromEvent, mergeMap, startWith } from 'rxjs';

/**
 * The worker keeps a language only once it has been asked for its files. A first visit fetched its
 * messages before there was a worker, and has needed no words yet.
 */
export const keepLanguages = createEffect(
  (settings = inject(Settings), { serviceWorker } = navigator) => {
    const controlled$ = fromEvent(serviceWorker, 'controllerchange').pipe(
      startWith(null),
      filter(() => serviceWorker.controller !== null),
    );
    return combineLatest([toObservable(settings.watch(WORD_LANGUAGE)), controlled$]).pipe(
      mergeMap(([words]) => [
        ...(languageCode() === SOURCE_LANGUAGE ? [] : [`languages/${languageCode()}.js`]),
        ...(words === SOURCE_LANGUAGE
          ? []
          : ['easy', 'medium', 'hard'].map((name) => `words/${words}/${name}.json`)),
      ]),
      mergeMap((file) => fetch(file).catch(() => null)),
    );
  },
  { functional: true, dispatch: false },
);
