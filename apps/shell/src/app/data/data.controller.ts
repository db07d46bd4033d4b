import { inject, Injectable, signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import {
  BACKUP_LIMIT,
  ExportDao,
  HoldingsDao,
  ImportDao,
  readBackup,
} from '@parlour/shared/backup';
import { messageOf } from '@parlour/shared/playthrough';
import { accept, refuse, type Verdict } from '@parlour/shared/rules';
import { Changes, download, StorageStatus } from '@parlour/shared/storage';
import { filter, merge, switchMap } from 'rxjs';
import { loadContents } from './contents';
import { describeImport, today } from './wording';

/** The parts of the screen, each of which tells how its own job went. */
export type Job = 'export' | 'import' | 'erase';

/** Runs the jobs of the "Your data" screen, one at a time. Files cannot travel in NgRx actions. */
@Injectable()
export class DataController {
  private readonly exports = inject(ExportDao);
  private readonly imports = inject(ImportDao);
  private readonly stored = inject(HoldingsDao);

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

  /** Downloads everything, and warns if the file is too large to come back. */
  exportBackup(): Promise<void> {
    return this.run('export', 'Nothing was exported.', async () => {
      const name = `parlour-backup-${today()}.json`;
      const file = await this.exports.backup(await loadContents());
      download(name, file);
      return file.size > BACKUP_LIMIT
        ? refuse(`Exported ${name}, but it is over 100 MB, which is more than can be imported.`)
        : accept(`Exported ${name}.`);
    });
  }

  /** Downloads the scores for a spreadsheet. */
  exportScores(): Promise<void> {
    return this.run('export', 'Nothing was exported.', async () => {
      const name = `parlour-scores-${today()}.csv`;
      const contents = await loadContents();
      download(name, await this.exports.scores(contents, contents.describeOptions));
      return accept(`Exported ${name}.`);
    });
  }

  /** Checks the whole file before any of it is stored. */
  import(file: File): Promise<void> {
    const failure = `Nothing was imported from ${file.name}.`;
    return this.run('import', failure, async () => {
      const backup = await readBackup(file, await loadContents());
      if (!backup.ok) return refuse(`${failure} ${backup.reason}`);
      const added = await this.imports.merge(backup.value, (share) => {
        this.running.set({ job: 'import', share });
      });
      return accept(describeImport(added));
    });
  }

  /** Deletes everything, without asking. */
  erase(): Promise<void> {
    return this.run('erase', 'Not everything was deleted.', async () => {
      await this.stored.erase();
      return accept('Your data has been deleted from this browser.');
    });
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
