import type { Outcome } from '@parlour/shared/rules';

/** A key, or several that do the same, with what it does. */
export interface KeyHelp {
  /** As they are printed on the keys: "H", "Enter", "←". */
  readonly keys: readonly string[];
  readonly action: string;
}

/** A figure by which progress in a game can be followed. */
export interface Measure {
  /** Names the figure: "Points", "Time to clear". */
  readonly label: string;
  /** `seconds` are shown as a clock. */
  readonly kind: 'count' | 'seconds';
  readonly better: 'higher' | 'lower';
  /** The figure of a result, or null for a game that was not won and so has none. */
  of(outcome: Outcome): number | null;
}

/** What the shell's own screens and dialogs say about a game. */
export interface Guide<Setup = unknown, State = unknown> {
  readonly rules: readonly string[];
  /** The rules of one setup alone, where those of other modes would mislead. */
  rulesFor?(setup: Setup): readonly string[];
  /** The game's own keys. Those that work in every game are the shell's to list. */
  readonly keys: readonly KeyHelp[];
  /** How to play with a finger, which a touch screen's help gives in place of the keys. */
  readonly touch: readonly string[];
  /** The options of a game in a few words, which tell its top ten from the others. */
  describe(setup: Setup): string;
  /** What a move, or the end of time, has just done: one short sentence for a replay. */
  narrate(before: State, after: State): string;
  /** All that a spreadsheet should say of a finished game beyond its summary. */
  detail?(state: State): string;
  /** What the chart of progress plots for these options: by default points, and for pure luck null. */
  measure?(setup: Setup): Measure | null | undefined;
}
