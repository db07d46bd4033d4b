import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { counted } from '@parlour/shared/rules';
import { StorageStatus } from '@parlour/shared/storage';

/** Says what is not being saved, and what has been set aside, until the player dismisses it. */
@Component({
  selector: 'pl-storage-notice',
  imports: [RouterLink],
  templateUrl: './storage-notice.html',
  styleUrl: './storage-notice.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StorageNotice {
  private readonly status = inject(StorageStatus);
  private readonly dismissed = signal({ problem: null as string | null, setAside: 0 });

  protected readonly problem = computed(() => {
    const problem = this.status.problem();
    return problem === this.dismissed().problem ? null : problem;
  });
  protected readonly setAside = computed(() => {
    const count = this.status.setAsideCount() - this.dismissed().setAside;
    return count > 0 ? counted(count, 'stored record') : null;
  });

  protected dismiss(): void {
    this.dismissed.set({ problem: this.status.problem(), setAside: this.status.setAsideCount() });
  }
}
