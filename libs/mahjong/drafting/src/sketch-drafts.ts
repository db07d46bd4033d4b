import { InjectionToken } from '@angular/core';
import { sketchSchema, type Sketch } from '@parlour/mahjong/sketch';
import { Drafts } from '@parlour/shared/drafts';

/** Keeps whatever is drawn in the editor of layouts. */
export const SKETCH_DRAFTS = new InjectionToken('layout drafts', {
  factory: () =>
    new Drafts<Sketch>({
      key: 'mahjong.draft',
      schema: sketchSchema,
      isEmpty: ({ places }) => places.length === 0,
    }),
});
