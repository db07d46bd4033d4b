import type { Writable } from 'node:stream';

/** All that the commands know of the process they run in, so that a test can stand in for it. */
export interface Environment {
  readonly version: string;
  /** Where the built arcade lies. */
  readonly arcadeFolder: string;
  readonly stdout: Writable;
  readonly stderr: Writable;
  readonly openBrowser: (address: string) => void;
  /** Starts to listen for Ctrl-C, and settles when it comes. */
  readonly interruption: () => Promise<unknown>;
}
