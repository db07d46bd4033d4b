import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { Layout } from '@parlour/mahjong/model';
import type { ExportFormat } from '@parlour/mahjong/sketch';
import { writeKyodai } from '@parlour/mahjong/writers';
import { Icon } from '@parlour/shared/controls';
import { ShareLink } from '@parlour/shared/share';
import { Dialog } from '@parlour/shared/ui';

/** Offers a layout as a link with its QR code, and as a file for each program. */
@Component({
  selector: 'pl-share-layout-dialog',
  imports: [Dialog, Icon, ShareLink],
  templateUrl: './share-dialog.html',
  styleUrl: './share-dialog.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShareDialog {
  readonly layout = input.required<Layout>();
  /** Null if the layout is too large for a link. */
  readonly link = input.required<string | null>();
  readonly exported = output<ExportFormat>();
  readonly closed = output();

  protected readonly heading = computed(() => $localize`Share ${this.layout().name}:name:`);
  protected readonly fitsKyodai = computed(() => writeKyodai(this.layout()) !== null);
  protected readonly formats: readonly { format: ExportFormat; label: string }[] = [
    { format: 'layout', label: $localize`Layout file` },
    { format: 'kmahjongg', label: $localize`For KMahjongg` },
    { format: 'kyodai', label: $localize`For Kyodai` },
    { format: 'mah', label: $localize`For mah` },
  ];
}
