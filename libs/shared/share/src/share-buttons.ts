import { ChangeDetectionStrategy, Component, input, linkedSignal } from '@angular/core';
import { Icon } from '@parlour/shared/controls';
import { copyFrom, Renew } from '@parlour/shared/ui';

/** A button that copies a field and, where the device has a share sheet, one that opens that. */
@Component({
  selector: 'pl-share-buttons',
  imports: [Icon, Renew],
  templateUrl: './share-buttons.html',
  host: { class: 'actions', style: 'align-items: center' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShareButtons {
  readonly field = input.required<HTMLInputElement | HTMLTextAreaElement>();
  readonly copyLabel = input.required<string>();
  /** What the share sheet is given, or null if it is not to be offered. */
  readonly data = input.required<ShareData | null>();

  protected readonly canShare = 'share' in navigator;
  /** What came of the latest press. It is a new object each time, so that it is said again. */
  protected readonly news = linkedSignal<unknown, { words: string } | null>({
    source: this.data,
    computation: () => null,
  });

  protected async copy(): Promise<void> {
    const isCopied = await copyFrom(this.field());
    this.news.set({
      words: isCopied ? $localize`Copied.` : $localize`It is selected. Copy it from there.`,
    });
  }

  protected share(data: ShareData): void {
    // It fails when the player closes the device's own sheet, which needs no word from us.
    navigator.share(data).catch(() => undefined);
  }
}
