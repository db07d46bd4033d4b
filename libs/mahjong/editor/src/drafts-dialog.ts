import { ChangeDetectionStrategy, Component, input, output, signal } from '@angular/core';
import type { Sketch } from '@parlour/mahjong/sketch';
import { LayoutThumbnail } from '@parlour/mahjong/view';
import { countTiles } from '@parlour/mahjong/wording';
import { Icon } from '@parlour/shared/controls';
import type { KeptDraft } from '@parlour/shared/rules';
import { Dialog } from '@parlour/shared/ui';

/** The ways to start again: from nothing, from a layout, or from an earlier draft. */
@Component({
  selector: 'pl-drafts-dialog',
  imports: [Dialog, Icon, LayoutThumbnail],
  templateUrl: './drafts-dialog.html',
  styleUrl: './drafts-dialog.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DraftsDialog {
  readonly drafts = input.required<readonly KeptDraft<Sketch>[]>();
  /** With null, asks for an empty canvas. */
  readonly resumed = output<KeptDraft<Sketch> | null>();
  readonly removed = output<KeptDraft<Sketch>>();
  readonly galleryRequested = output();
  readonly closed = output();

  protected readonly countTiles = countTiles;
  protected readonly unnamed = $localize`My layout`;
  /** The draft whose removal waits for a yes. */
  protected readonly doomed = signal<KeptDraft<Sketch> | null>(null);
}
