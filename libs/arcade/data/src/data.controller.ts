import { inject, Injectable, signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { CATALOGUE } from '@parlour/arcade/catalogue';
import {
  downloadExport,
  ExportDao,
  HoldingsDao,
  ImportDao,
  readBackup,
  type Exported,
} from '@parlour/shared/backup';
import { dayOf } from '@parlour/shared/calendar';
import { messageOf } from '@parlour/shared/playthrough';
import { Changes, StorageStatus } from '@parlour/shared/preferences';
import { accept, refuse, type Verdict } from '@parlour/shared/rules';
import { summarisePoints } from '@parlour/shared/wording';
import { filter, merge, switchMap } from 'rxjs';
import { LOAD_CONTENTS } from './load-contents';
import { describeImport } from './wording';

/** The parts of the screen, each of which tells how its own job went. */
export type Job = 'export' | 'import' | 'erase';

/** Runs the jobs of the "Your data" screen, one at a time. Files cannot travel in NgRx actions. */
@Injectable()
export class DataController {
  private readonly exports = inject(ExportDao);
  private readonly imports = inject(ImportDao);
  private readonly stored = inject(HoldingsDao);
  private readonly loadContents = inject(LOAD_CONTENTS);

  /** The job under way, and how much of it is done where that is known. */
  readonly running = signal<{ job: Job; share: number | null } | null>(null);
  /** How the last job went, in a sentence. */
  readonly report = signal<{ job: Job; verdict: Verdict<string> } | null>(null);

  /** Undefined until storage has answered, and then kept up to date. */
  readonly holdings = toSignal(
    merge(
      toObservable(inject(StorageStatus).setAsideCount),
      inject(Changes).all$.pipe(filter(({ kind }) => kind !== 'claimed')),
    ).pipe(
      switchMap(() =>
        this.stored.survey().then(accept, (error: unknown) => refuse(messageOf(error))),
      ),
    ),
  );

  /** Downloads everything. */
  exportBackup(): Promise<void> {
    return this.export('backup', () => this.exports.backup());
  }

  /** Downloads the scores for a spreadsheet. */
  exportScores(): Promise<void> {
    return this.export('scores', async () => {
      const { describeOptions, describeDetails } = await this.loadContents();
      return this.exports.scores((result) => {
        const game = CATALOGUE.find(({ id }) => id === result.record.game);
        const summary = (game?.summarise ?? summarisePoints)(result.outcome);
        return { options: describeOptions(result), summary, details: describeDetails(result) };
      });
    });
  }

  /** Checks the whole file before any of it is stored. */
  import(file: File): Promise<void> {
    const failure = $localize`Nothing was imported from ${file.name}:name:.`;
    const showFrom = (start: number) => (share: number) => {
      this.running.set({ job: 'import', share: start + share / 2 });
    };
    return this.run('import', failure, async () => {
      const read = await readBackup(file, await this.loadContents(), showFrom(0));
      if (!read.ok) return refuse(`${failure} ${read.reason}`);
      const merged = await this.imports.merge(read.value, showFrom(0.5));
      return accept(describeImport(merged, read.value));
    });
  }

  /** Deletes everything, without asking. */
  erase(): Promise<void> {
    return this.run('erase', $localize`Not everything was deleted.`, async () => {
      await this.stored.erase();
      return accept($localize`Your data has been deleted from this browser.`);
    });
  }

  private export(kind: 'backup' | 'scores', write: () => Promise<Exported>): Promise<void> {
    return this.run('export', $localize`Nothing was exported.`, async () =>
      downloadExport(kind, dayOf(new Date()), await write()),
    );
  }

  private async run(
    job: Job,
    failure: string,
    work: () => Promise<Verdict<string>>,
  ): Promise<void> {
    if (this.running()) return;
    this.running.set({ job, share: null });
    this.report.set(null);
    const verdict = await work().catch((error: unknown) =>
      refuse(`${failure} ${messageOf(error)}`),
    );
    this.running.set(null);
    this.report.set({ job, verdict });
  }
}
