import type { Dealer, GameRules } from '@parlour/shared/rules';
import type { Wording } from '@parlour/shared/wording';

/** The types in which games differ. Code that serves every game leaves them unknown. */
export interface GameTypes<
  Options = unknown,
  Content = unknown,
  Setup = unknown,
  State = unknown,
  Move = unknown,
> {
  readonly options: Options;
  readonly content: Content;
  readonly setup: Setup;
  readonly state: State;
  readonly move: Move;
}

/** What a game's controller tells the shared reducer and effects about its game. */
export interface Game<T extends GameTypes = GameTypes> {
  readonly rules: GameRules<T['setup'], T['state'], T['move']>;
  readonly dealer: Dealer<T['options'], T['setup'], T['content']>;
  /** Words the dealer's refusals, if it has any. */
  readonly describeRefusal?: Wording;
  /** The options of a day's daily game, which are the same for everyone. It may call `inject`, and its error is shown to the player. */
  daily(day: string): NoInfer<T['options']> | Promise<NoInfer<T['options']>>;
  /** What the startup screen asks a player to type, if anything. */
  readonly asksFor?: 'name' | 'initials';
  /** A game with a clock shows it and can be paused. One that `waits` starts when told to. */
  clock(setup: T['setup']): 'none' | 'runs' | 'waits';
  /** Marks a game whose own "Continue" leads on from its end. Any other moves on by itself. */
  readonly waitsAtEnd?: true;
  /**
   * Fetches what the dealer deals from. It may call `inject`, and its error is shown to the player.
   * `player` is what they signed as, or null if the deal is somebody else's too, and so must not depend on them.
   */
  fetchContent?(options: T['options'], player: string | null): Promise<T['content']>;
  /** Whether a setup is for one occasion, so that the startup screen is not to offer it again. */
  isOneOff?(setup: T['setup']): boolean;
  /** What to play instead, if a game with this setup would make no contest. */
  whyNoChallenge?(setup: T['setup']): string | null;
}
