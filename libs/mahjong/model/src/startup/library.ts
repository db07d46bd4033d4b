import type { Layout } from '../layout';

/** A layout as the picker offers it. */
export interface ListedLayout {
  /** The layout's `keyOf`. */
  readonly key: string;
  readonly layout: Layout;
  /** True for a layout that the player opened, and so may remove. */
  readonly isOwn: boolean;
  /** For a built-in layout, the share of winnable deals that a simple strategy wins. */
  readonly winRate?: number;
}

/** What came of opening some files: every layout that could be read, and a sentence for the rest. */
export interface OpenedLayouts {
  readonly layouts: readonly Layout[];
  readonly problems: readonly string[];
}
