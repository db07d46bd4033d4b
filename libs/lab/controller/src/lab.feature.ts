import { createActionGroup, createFeature, createReducer, on, props } from '@ngrx/store';
import type { Tally } from '@parlour/lab/model';
import { dataErased } from '@parlour/shared/playthrough';

/** What happens in the lab. `id` is an experiment's. */
export const LabActions = createActionGroup({
  source: 'Lab',
  events: {
    Predicted: props<{ id: string; prediction: string }>(),
    'Run Pressed': props<{ id: string; trials: number }>(),
    Counted: props<{ id: string; tally: Tally; trials: number }>(),
    Cleared: props<{ id: string }>(),
    Restored: props<{ id: string; sheet: Omit<Sheet, 'waiting'> }>(),
  },
});

/** Where one experiment stands. */
export interface Sheet {
  /** As it was typed. */
  readonly prediction: string;
  readonly tally: Tally | null;
  /** How many trials have been asked for, and not yet run. */
  readonly waiting: number;
}

/** The sheet of an experiment that has not been touched. */
export const BLANK: Sheet = { prediction: '', tally: null, waiting: 0 };

type Sheets = Readonly<Record<string, Sheet>>;

/** Holds each experiment's sheet. No trial is a game, so none is scored. */
export const labFeature = createFeature({
  name: 'lab',
  reducer: createReducer<Sheets>(
    {},
    on(LabActions.predicted, (sheets, { id, prediction }): Sheets =>
      change(sheets, id, () => ({ prediction })),
    ),
    on(LabActions.runPressed, (sheets, { id, trials }): Sheets =>
      change(sheets, id, ({ waiting }) => ({ waiting: waiting + trials })),
    ),
    on(LabActions.counted, (sheets, { id, tally, trials }): Sheets =>
      change(sheets, id, ({ waiting }) => ({ tally, waiting: waiting - trials })),
    ),
    on(LabActions.cleared, (sheets, { id }): Sheets => change(sheets, id, () => BLANK)),
    on(LabActions.restored, (sheets, { id, sheet }): Sheets => change(sheets, id, () => sheet)),
    on(dataErased, (): Sheets => ({})),
  ),
});

function change(sheets: Sheets, id: string, changes: (sheet: Sheet) => Partial<Sheet>): Sheets {
  const sheet = sheets[id] ?? BLANK;
  return { ...sheets, [id]: { ...sheet, ...changes(sheet) } };
}
