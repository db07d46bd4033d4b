import type { Entry, GameRules, Verdict } from '@parlour/shared/rules';
import type { GenericSchema } from 'valibot';

/** What a game's controller tells the shared reducer and effects about its game. */
export interface Game<Options, Setup extends Options, State, Move> {
  readonly rules: GameRules<Setup, State, Move>;
  /** Checks remembered options, and picks the options out of a setup for "Play again". */
  readonly optionsSchema: GenericSchema<Options>;
  /** Whether a result is recorded as the game ends, or when the player goes on from there. */
  readonly recordsOn: 'end' | 'continue';
  /** Games that ask for the same kind of signature remember it together. */
  readonly signedWith: 'name' | 'initials';
  /** A game with a clock shows it and can be paused. One that `waits` starts when told to. */
  clock(setup: Setup): 'none' | 'runs' | 'waits';
  /** Deals a game. It may call `inject`, and a refusal or an error is shown to the player. */
  setUp(options: Options, seed: number): Verdict<Setup> | Promise<Verdict<Setup>>;
}

/** A game that a player has asked for. Without a `seed`, one is drawn. */
export interface GameRequest<Options = unknown> extends Entry<Options> {
  readonly seed: number | null;
}

/** Why a game did not start. `request` is null if what was asked for made no sense. */
export interface StartFailure<Options = unknown> {
  readonly reason: string;
  readonly request: GameRequest<Options> | null;
}
