import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { Ticket } from '@parlour/arcade/ticket';
import { Icon } from '@parlour/shared/controls';
import { Dialog } from '@parlour/shared/ui';
import { describeFault, language } from '@parlour/shared/wording';
import { DataController } from './data.controller';
import { JobStatus } from './job-status';
import { describeCounts, NOUNS } from './wording';

const ORIGINS: Partial<Record<string, string>> = {
  ...NOUNS,
  preferences: $localize`setting`,
};

/** "Your data": what this browser holds, and the ways to export, import and delete it. */
@Component({
  selector: 'pl-data-page',
  imports: [Dialog, Icon, JobStatus, Ticket],
  providers: [DataController],
  templateUrl: './data-page.html',
  styleUrl: './data-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DataPage {
  protected readonly data = inject(DataController);
  protected readonly isAsking = signal(false);
  protected readonly isBusy = computed(() => this.data.running() !== null);

  protected readonly summary = computed(() => {
    const holdings = this.data.holdings();
    if (!holdings?.ok) return holdings?.reason ?? $localize`Counting…`;
    const counts = describeCounts({ ...holdings.value, setAside: 0 });
    return counts
      ? $localize`This browser holds ${counts}:counts:.`
      : $localize`This browser holds no scores or games.`;
  });

  protected readonly setAside = computed(() => {
    const holdings = this.data.holdings();
    return (holdings?.ok ? holdings.value.setAside : []).map(({ id, from, reason, foundAt }) => ({
      id,
      what: $localize`A ${ORIGINS[from] ?? $localize`record`}:thing:`,
      when: new Date(foundAt).toLocaleDateString(language(), { dateStyle: 'medium' }),
      reason: describeFault(reason),
    }));
  });

  protected import(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) void this.data.import(file);
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
  }

  protected erase(): void {
    this.isAsking.set(false);
    void this.data.erase();
  }
}
