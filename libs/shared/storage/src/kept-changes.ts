import { inject } from '@angular/core';
import { Changes } from '@parlour/shared/preferences';
import { filter, startWith, type Observable } from 'rxjs';

/** Emits at once, and whenever layouts, lists or drafts may have changed. It needs an injection context. */
export function whenKeptChanges(): Observable<unknown> {
  return inject(Changes).all$.pipe(
    filter(({ kind }) => kind === 'kept' || kind === 'imported' || kind === 'erased'),
    startWith(null),
  );
}
