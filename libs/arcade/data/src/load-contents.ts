import { InjectionToken } from '@angular/core';
import type { Contents } from '@parlour/shared/backup';
import type { GameResult } from '@parlour/shared/rules';

/** The rules by which backups are checked, and the words in which scores are exported. */
export interface WordedContents extends Contents {
  /** A result's options as the Scores screen words them, or its category if they cannot be read. */
  readonly describeOptions: (result: GameResult) => string;
  /** What a game has to add to a result's summary, if anything. */
  readonly describeDetails: (result: GameResult) => string;
}

/** Fetches the code of every game, so it waits until a job needs it. The shell provides it. */
export const LOAD_CONTENTS = new InjectionToken<() => Promise<WordedContents>>('LOAD_CONTENTS');
