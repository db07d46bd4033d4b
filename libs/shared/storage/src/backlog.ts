import { inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Changes } from './changes';
import { StorageStatus } from './storage-status';

interface Job {
  readonly write: () => Promise<unknown>;
  hasFailed: boolean;
}

/** Holds the saves and results that could not be written, for as long as the page is open. */
@Injectable({ providedIn: 'root' })
export class Backlog {
  private readonly status = inject(StorageStatus);
  private readonly jobs = new Map<string, Job>();

  constructor() {
    inject(Changes)
      .all$.pipe(takeUntilDestroyed())
      .subscribe(({ kind }) => {
        if (kind === 'erased') this.jobs.clear();
      });
  }

  /** Makes a write, and keeps it if it fails, until a later one with the same key replaces it. */
  async attempt<Value>(key: string, write: () => Promise<Value>): Promise<Value> {
    const job = { write, hasFailed: false };
    this.jobs.set(key, job);
    try {
      const value = await write();
      if (this.jobs.get(key) === job) this.jobs.delete(key);
      return value;
    } catch (error) {
      job.hasFailed = true;
      throw error;
    }
  }

  /** Tries again all that has failed, and says whether all of it is now written. */
  async retry(): Promise<boolean> {
    const failed = [...this.jobs].filter(([, job]) => job.hasFailed);
    await Promise.allSettled(failed.map(([key, { write }]) => this.attempt(key, write)));
    return ![...this.jobs.values()].some((job) => job.hasFailed);
  }

  /** To be called when a write has worked. The notice goes only once nothing is left unsaved. */
  async catchUp(): Promise<void> {
    if (await this.retry()) this.status.report('games', null);
  }
}
