import type { Readable, Writable } from 'node:stream';

/** All that the commands know of the process they run in, so that a test can stand in for it. */
export interface Environment {
  readonly version: string;
  readonly variables: Readonly<Partial<Record<string, string>>>;
  /** Where the built arcade lies. */
  readonly arcadeFolder: string;
  /** A function, so that a command that reads no input leaves it unopened. */
  readonly openStdin: () => Readable;
  readonly stdout: Writable;
  readonly stderr: Writable & { readonly isTTY?: boolean };
  /** A clock that never runs back, in milliseconds. */
  readonly now: () => number;
  readonly openBrowser: (address: string) => void;
  /** Starts to listen for Ctrl-C, and settles when it comes. */
  readonly interruption: () => Promise<unknown>;
}
