import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import type { Layout, OpenedLayouts } from '@parlour/mahjong/model';
import { counted } from '@parlour/shared/rules';
import { Dialog } from '@parlour/shared/ui';
import { LayoutThumbnail } from '../layout-thumbnail';

/** A file can hold thousands of boards, so the report grows by this many at a time. */
const PAGE = 60;

/** Previews each layout that some files held, and says what could not be read and why. */
@Component({
  selector: 'pl-opened-report',
  imports: [Dialog, LayoutThumbnail],
  templateUrl: './opened-report.html',
  styleUrls: ['./layout-grid.css', './opened-report.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OpenedReport {
  readonly opened = input.required<OpenedLayouts>();
  /** Why the layouts will not outlast this visit, if they will not. */
  readonly storageProblem = input.required<string | null>();
  /** What choosing a layout does on this screen, as a verb. */
  readonly verb = input.required<string>();
  readonly picked = output<Layout>();
  readonly closed = output();

  protected readonly page = PAGE;
  protected readonly shown = linkedSignal({ source: this.opened, computation: () => PAGE });
  protected readonly heading = computed(() => {
    const { length } = this.opened().layouts;
    return length === 0 ? 'Could not open' : `${counted(length, 'layout')} added`;
  });
}
