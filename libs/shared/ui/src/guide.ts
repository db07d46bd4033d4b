/** A key, or several that do the same, with what it does. */
export interface KeyHelp {
  /** As they are printed on the keys: "H", "Enter", "←". */
  readonly keys: readonly string[];
  readonly action: string;
}

/** What the shell's own screens and dialogs say about a game. */
export interface Guide<Setup = unknown> {
  readonly rules: readonly string[];
  /** The game's own keys. Those that work in every game are the shell's to list. */
  readonly keys: readonly KeyHelp[];
  /** The options of a game in a few words, which tell its top ten from the others. */
  describe(setup: Setup): string;
}
