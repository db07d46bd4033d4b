import { InjectionToken } from '@angular/core';
import { Drafts } from '@parlour/shared/drafts';
import { listDraftSchema, type ListDraft } from '@parlour/word-scramble/model';

/** Keeps whatever is typed in the editor of lists. */
export const LIST_DRAFTS = new InjectionToken('list drafts', {
  factory: () =>
    new Drafts<ListDraft>({
      key: 'word-scramble.draft',
      schema: listDraftSchema,
      isEmpty: ({ text }) => text.trim() === '',
    }),
});
