import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
  signal,
} from '@angular/core';
import {
  categoryOf,
  keyOf,
  secondsOf,
  wasHelped,
  type Dealing,
  type Layout,
  type ListedLayout,
  type Mode,
} from '@parlour/mahjong/model';
import { clockTime, type Outcome } from '@parlour/shared/rules';
import { Dialog, Icon } from '@parlour/shared/ui';
import { LayoutThumbnail } from '../layout-thumbnail';
import { OpenLayout } from './open-layout';

/** A library can hold thousands of layouts, so the list grows by this many at a time. */
const PAGE = 60;

/** A radio group of layouts with thumbnails, tile counts and best times, which can be searched. */
@Component({
  selector: 'pl-layout-picker',
  imports: [Dialog, Icon, LayoutThumbnail, OpenLayout],
  templateUrl: './layout-picker.html',
  styleUrls: ['./layout-grid.css', './layout-picker.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LayoutPicker {
  readonly layouts = input.required<readonly ListedLayout[]>();
  readonly chosen = input.required<Layout>();
  /** The best outcome of each category. Those for `dealing` and `mode` are shown. */
  readonly best = input.required<Readonly<Partial<Record<string, Outcome>>>>();
  readonly dealing = input.required<Dealing>();
  readonly mode = input.required<Mode>();
  readonly picked = output<Layout>();
  readonly filesChosen = output<File[]>();
  readonly exported = output<Layout>();
  readonly removed = output<Layout>();

  protected readonly page = PAGE;
  protected readonly query = signal('');
  protected readonly limit = linkedSignal({ source: this.query, computation: () => PAGE });
  protected readonly isAskingToRemove = signal(false);
  protected readonly chosenKey = computed(() => keyOf(this.chosen()));
  protected readonly isChosenOwn = computed(() =>
    this.layouts().some(({ key, isOwn }) => isOwn && key === this.chosenKey()),
  );
  protected readonly found = computed(() => {
    const query = searchable(this.query());
    return this.layouts().filter(({ layout }) =>
      searchable(`${layout.name} ${layout.places.length} tiles`).includes(query),
    );
  });
  protected readonly cards = computed(() =>
    this.found()
      .slice(0, this.limit())
      .map(({ key, layout }) => {
        const best =
          this.best()[categoryOf({ layout, dealing: this.dealing(), mode: this.mode() })];
        return {
          key,
          layout,
          bestTime: best?.result === 'win' ? describeTime(best) : null,
        };
      }),
  );
}

function describeTime(win: Outcome): string {
  return clockTime(secondsOf(win)) + (wasHelped(win) ? ', with help' : '');
}

/** Text without its case, accents or outer spaces. */
function searchable(text: string): string {
  return text.trim().normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}
