import { createActionGroup, emptyProps, props } from '@ngrx/store';
import type { Layout, OpenedLayouts } from '@parlour/mahjong/model';
import type { Outcome } from '@parlour/shared/rules';

/** What the player does with layouts. */
export const PickerActions = createActionGroup({
  source: 'Mahjong Picker',
  events: {
    Shown: emptyProps(),
    Chosen: props<{ layout: Layout }>(),
    'Files Opened': props<{ opened: OpenedLayouts }>(),
    'Report Closed': emptyProps(),
    Removed: props<{ key: string }>(),
    Exported: props<{ layout: Layout }>(),
  },
});

/** What storage answers. `best` holds the best outcome of each category. */
export const LibraryActions = createActionGroup({
  source: 'Mahjong Library',
  events: {
    Loaded: props<{ layouts: Layout[]; best: Record<string, Outcome> }>(),
    Failed: props<{ reason: string }>(),
  },
});
