import type { GenericSchema } from 'valibot';
import type { Message } from './message';
import { accept, type Verdict } from './verdict';

/** Turns a player's options into a game's setup. It is pure, so a server deals as a browser does. */
export interface Dealer<Options = unknown, Setup = unknown, Content = unknown> {
  /** Checks options, and picks them out of a setup. */
  readonly optionsSchema: GenericSchema<Options>;
  /** Checks content that a host has sent to a server. A game that needs none has none. */
  readonly contentSchema?: GenericSchema<Content>;
  /** `content` is what the game deals from, such as words, which the caller has fetched. */
  deal(options: Options, seed: number, content: Content): Verdict<Setup, Message>;
}

/** The dealer of a game with nothing to deal, whose options are its whole setup. */
export function optionsAsSetup<Setup>(optionsSchema: GenericSchema<Setup>): Dealer<Setup, Setup> {
  return { optionsSchema, deal: (options) => accept(options) };
}
