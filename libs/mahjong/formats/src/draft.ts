/** The formats that can be read, with their versions where they have more than one. */
export type LayoutFormat =
  | 'comp303'
  | 'kmahjongg-1.0'
  | 'kmahjongg-1.1'
  | 'kyodai-3.0'
  | 'kyodai-6.0'
  | 'gnome'
  | 'xmahjongg'
  | 'mah';

/**
 * A rectangle of tiles side by side on one layer, from its top-left tile, in half-tile units.
 * Ranges and runs stay in this form until they are known to be within the limits.
 */
export interface Block {
  readonly z: number;
  readonly x: number;
  readonly y: number;
  /** Counted in tiles, and 1 unless given. */
  readonly columns?: number;
  readonly rows?: number;
  readonly line?: number;
}

/** One board as its file gives it, before any check. */
export interface Draft {
  readonly name?: string;
  /** The line on which the board begins, in a file that can hold several. */
  readonly line?: number;
  /** Read on demand, so that a fault in them costs this board alone and a limit ends the work. */
  readonly blocks: Iterable<Block>;
}

/** What a reader finds in a file. */
export interface Contents {
  readonly format: LayoutFormat;
  readonly drafts: readonly Draft[];
}

/** Reads one format. It gives null for text in any other, and throws `Unreadable` at a fault. */
export type Reader = (text: string) => Contents | null;

/** A name as a file gives it, trimmed. One that is blank, or is not text, counts as none. */
export function givenName(name: unknown): string | undefined {
  const trimmed = typeof name === 'string' ? name.trim() : '';
  return trimmed === '' ? undefined : trimmed;
}
