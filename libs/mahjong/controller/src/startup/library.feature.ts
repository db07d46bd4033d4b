import { createFeature, createReducer, on } from '@ngrx/store';
import {
  keyOf,
  mahjongRules,
  type Layout,
  type ListedLayout,
  type OpenedLayouts,
} from '@parlour/mahjong/model';
import { forGame, PlayerActions, SaveActions } from '@parlour/shared/playthrough';
import type { Outcome } from '@parlour/shared/rules';
import { LibraryActions, PickerActions } from './library.actions';

interface Library {
  /** The player's own layouts, with those opened last at the front. */
  readonly own: readonly ListedLayout[];
  readonly best: Readonly<Record<string, Outcome>>;
  /** The layout that "Start" would deal, once the picker has been shown. */
  readonly chosen: Layout | null;
  /** What the latest files held, until the player has seen it. */
  readonly opened: OpenedLayouts | null;
  /** Why changes to the library will not outlast this visit. */
  readonly storageProblem: string | null;
}

const reducer = createReducer<Library>(
  { own: [], best: {}, chosen: null, opened: null, storageProblem: null },
  on(LibraryActions.loaded, (library, { layouts, best }): Library => ({
    ...library,
    best,
    own: withoutRepeats([...library.own, ...layouts.map(listed)]),
  })),
  on(LibraryActions.failed, (library, { reason }): Library => ({
    ...library,
    storageProblem: reason,
  })),
  on(PickerActions.chosen, (library, { layout }): Library => ({ ...library, chosen: layout })),
  on(PickerActions.filesOpened, (library, { opened }): Library => ({
    ...library,
    opened,
    chosen: opened.layouts[0] ?? library.chosen,
    own: withoutRepeats([...opened.layouts.map(listed), ...library.own]),
  })),
  on(PickerActions.reportClosed, PlayerActions.left, (library): Library => ({
    ...library,
    opened: null,
  })),
  on(SaveActions.erased, (library): Library => ({ ...library, own: [], best: {}, chosen: null })),
  on(PickerActions.removed, (library, { key }): Library => ({
    ...library,
    own: library.own.filter((entry) => entry.key !== key),
  })),
);

/** Holds the layouts that the player has opened, and the one that is chosen. */
export const libraryFeature = createFeature({
  name: 'mahjong-library',
  reducer: forGame<Library>(mahjongRules.id, reducer),
});

function listed(layout: Layout): ListedLayout {
  return { key: keyOf(layout), layout, isOwn: true };
}

function withoutRepeats(entries: readonly ListedLayout[]): ListedLayout[] {
  return [...new Map(entries.map((entry) => [entry.key, entry])).values()];
}
