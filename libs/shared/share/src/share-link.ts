import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { isLocal } from './is-local';
import { QrCode } from './qr-code';
import { ShareButtons } from './share-buttons';

let nextId = 0;

/** A link for the player to pass on: as a QR code if it fits in one, to copy, and to share. */
@Component({
  selector: 'pl-share-link',
  imports: [QrCode, ShareButtons],
  templateUrl: './share-link.html',
  styleUrl: './share-link.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShareLink {
  readonly label = input.required<string>();
  readonly link = input.required<string>();

  protected readonly id = `link-${nextId++}`;
  protected readonly isLocal = computed(() => isLocal(this.link()));
}
