import type { Layout } from '../layout';

/** What came of opening some files: every layout that could be read, and a sentence for the rest. */
export interface OpenedLayouts {
  readonly layouts: readonly Layout[];
  readonly problems: readonly string[];
}

/** The same, with each layout once, and with those that were neither built in nor in the library. */
export interface LayoutReport extends OpenedLayouts {
  readonly added: readonly Layout[];
}
