import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { Icon } from '@parlour/shared/controls';
import { ShareLink } from '@parlour/shared/share';
import { Dialog } from '@parlour/shared/ui';
import type { SharedList } from '@parlour/word-scramble/model';

/** Offers a list as a link if it fits in one, and always as a file. */
@Component({
  selector: 'pl-share-list-dialog',
  imports: [Dialog, Icon, ShareLink],
  templateUrl: './share-dialog.html',
  styles: ':host { --dialog-width: 30rem; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShareDialog {
  readonly list = input.required<SharedList>();
  /** Null if the list is too long for a link. */
  readonly link = input.required<string | null>();
  readonly downloaded = output();
  readonly closed = output();
  protected readonly words = {
    heading: (name: string) => $localize`Share ${name}:name:`,
    classic: $localize`a timed game`,
    dictation: $localize`a dictation`,
    untimed: $localize`an untimed game`,
  };
}
