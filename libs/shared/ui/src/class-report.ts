import { InjectionToken, type Type } from '@angular/core';

/** One pupil's game in a room, as far as it went. `elapsed` is play time, in milliseconds. */
export interface ClassGame<State = unknown> {
  readonly name: string;
  readonly state: State;
  readonly elapsed: number;
}

/** What a game adds to a room's report. */
export interface ClassReport<State = unknown> {
  /** It has an input `games`, which is given every `ClassGame` of the round. */
  readonly component: Type<unknown>;
  /** Further columns of the CSV, each with a cell for each game. */
  columnsOf?(games: readonly ClassGame<State>[]): { heading: string; cells: (string | number)[] }[];
}

/** Lets a report lead on to a game for the class, and not one for the teacher. */
export const ROOM_HOST = new InjectionToken<{ readonly planNextRound: () => void }>('ROOM_HOST');
