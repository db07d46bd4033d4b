/** Unfinished work as it is stored. `changedAt` is a date in milliseconds. */
export interface KeptDraft<Draft> {
  readonly id: string;
  readonly draft: Draft & { readonly changedAt: number };
}
