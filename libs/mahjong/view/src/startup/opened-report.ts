import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import type { Layout, LayoutReport } from '@parlour/mahjong/model';
import { countTiles } from '@parlour/mahjong/wording';
import { Dialog } from '@parlour/shared/ui';
import { plural } from '@parlour/shared/wording';
import { LayoutThumbnail } from '../layout-thumbnail';

/** A file can hold thousands of boards, so the report grows by this many at a time. */
const PAGE = 60;

/** Previews each layout that some files held, and says what could not be read and why. */
@Component({
  selector: 'pl-opened-report',
  imports: [Dialog, LayoutThumbnail],
  templateUrl: './opened-report.html',
  styleUrl: './opened-report.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OpenedReport {
  readonly opened = input.required<LayoutReport>();
  /** Why the layouts will not outlast this visit, if they will not. */
  readonly storageProblem = input.required<string | null>();

  readonly picked = output<Layout>();
  readonly closed = output();

  protected readonly countTiles = countTiles;
  protected readonly page = PAGE;
  protected readonly shown = linkedSignal({ source: this.opened, computation: () => PAGE });
  protected readonly heading = computed(() => {
    const { layouts, added } = this.opened();
    if (added.length > 0)
      return plural(
        added.length,
        $localize`{count, plural, one {# layout added} other {# layouts added}}`,
      );
    if (layouts.length === 0) return $localize`Could not open`;
    return plural(
      layouts.length,
      $localize`{count, plural, one {You already have this layout} other {You already have these layouts}}`,
    );
  });
  protected readonly note = computed(() => {
    const { layouts, added } = this.opened();
    const [problem, others] = [this.storageProblem(), layouts.length - added.length];
    const fate = problem && $localize`${problem}:problem: Layouts last only for this visit.`;
    if (added.length === 0) return fate;
    const kept = fate ?? $localize`Kept with your layouts.`;
    if (others === 0) return kept;
    const rest = plural(
      others,
      $localize`{count, plural, one {You already had the other one.} other {You already had the other #.}}`,
    );
    return `${kept} ${rest}`;
  });
}
