import { inject, Injectable } from '@angular/core';
import { Store } from '@ngrx/store';
import { tallySchema } from '@parlour/lab/model';
import type { Trial } from '@parlour/shared/rules';
import { TabStorage } from '@parlour/shared/storage';
import * as v from 'valibot';
import { BLANK, LabActions, labFeature, type Sheet } from './lab.feature';
import { TRIALS } from './trials';

const keptSchema = v.object({ prediction: v.string(), tally: v.nullable(tallySchema) });

/** Turns what a class does in the lab into trials. Each method takes an experiment's id. */
@Injectable({ providedIn: 'root' })
export class LabController {
  private readonly store = inject(Store);
  private readonly trials = inject(TRIALS);
  private readonly tab = inject(TabStorage);
  private readonly sheets = this.store.selectSignal(labFeature.selectLabState);

  /** Makes an experiment known, and brings back what this tab has of it. */
  open(id: string, trial: Trial): void {
    if (this.trials.has(id)) return;
    this.trials.set(id, trial);
    const kept = v.safeParse(keptSchema, this.tab.read(`lab.${id}`));
    if (!kept.success) return;
    const { length } = kept.output.tally?.counts ?? trial.chances;
    if (length === trial.chances.length)
      this.store.dispatch(LabActions.restored({ id, sheet: kept.output }));
  }

  /** Where an experiment stands. A computed signal that asks follows any change. */
  sheetOf(id: string): Sheet {
    return this.sheets()[id] ?? BLANK;
  }

  /** Notes what the class expects. */
  predict(id: string, prediction: string): void {
    this.store.dispatch(LabActions.predicted({ id, prediction }));
  }

  /** Adds so many trials to those that there are. */
  run(id: string, trials: number): void {
    this.store.dispatch(LabActions.runPressed({ id, trials }));
  }

  /** Forgets the trials and the prediction, and stops any run. */
  clear(id: string): void {
    this.store.dispatch(LabActions.cleared({ id }));
  }
}
