import { computed, DOCUMENT, inject, Injectable } from '@angular/core';
import { Store } from '@ngrx/store';
import { LayoutFiles } from '@parlour/mahjong/data';
import { builtInLayouts, defaultLayout, isTall } from '@parlour/mahjong/layouts';
import { keyOf, type Layout, type ListedLayout, type OpenedLayouts } from '@parlour/mahjong/model';
import { PlaythroughController } from '@parlour/shared/playthrough';
import { mahjongFeature } from '../mahjong.feature';
import { PickerActions } from './library.actions';
import { libraryFeature } from './library.feature';

/** The widest window, in CSS pixels, that counts as a phone. */
const PHONE_WIDTH = 600;

/** The layouts on offer, built in and opened, and the player's choice among them. */
@Injectable({ providedIn: 'root' })
export class LibraryController {
  private readonly store = inject(Store);
  private readonly files = inject(LayoutFiles);
  private readonly window = inject(DOCUMENT).defaultView;
  private readonly playthrough = new PlaythroughController(mahjongFeature);
  private readonly own = this.store.selectSignal(libraryFeature.selectOwn);

  readonly chosen = this.store.selectSignal(libraryFeature.selectChosen);
  readonly best = this.store.selectSignal(libraryFeature.selectBest);
  readonly opened = this.store.selectSignal(libraryFeature.selectOpened);
  readonly storageProblem = this.store.selectSignal(libraryFeature.selectStorageProblem);

  /** The player's own layouts, then the built-in ones: the tall ones first on an upright phone. */
  readonly layouts = computed((): ListedLayout[] => {
    const rank = ({ layout }: { layout: Layout }): number =>
      Number(this.isUpright() && !isTall(layout));
    const ownKeys = new Set(this.own().map(({ key }) => key));
    const builtIn = builtInLayouts()
      .toSorted((one, other) => rank(one) - rank(other))
      .map(({ layout, winRate }) => ({ key: keyOf(layout), layout, isOwn: false, winRate }));
    return [...this.own(), ...builtIn.filter(({ key }) => !ownKeys.has(key))];
  });

  /** The Turtle, or a tall layout on an upright phone. */
  defaultLayout(): Layout {
    return defaultLayout(this.isUpright());
  }

  /** Loads the library for a picker that opens on `layout`. */
  show(layout: Layout): void {
    this.choose(layout);
    this.store.dispatch(PickerActions.shown());
  }

  /** Makes a layout the one that "Start" deals. */
  choose(layout: Layout): void {
    this.store.dispatch(PickerActions.chosen({ layout }));
  }

  /** Reads files into the library and reports on them. A game under way is not touched. */
  async open(files: readonly File[]): Promise<void> {
    this.report(await this.files.read(files));
  }

  /** Adds layouts to the library, and shows them with whatever went wrong. */
  report(opened: OpenedLayouts): void {
    this.store.dispatch(PickerActions.filesOpened({ opened }));
  }

  /** Clears `opened` once the player has seen it. */
  closeReport(): void {
    this.store.dispatch(PickerActions.reportClosed());
  }

  /** Takes one of the player's own layouts out of the library, and chooses the default instead. */
  remove(layout: Layout): void {
    const key = keyOf(layout);
    const last = this.playthrough.lastEntry().options;
    if (last && keyOf(last.layout) === key) this.playthrough.forgetOptions();
    this.store.dispatch(PickerActions.removed({ key }));
    this.choose(this.defaultLayout());
  }

  /** Downloads a layout in the KMahjongg format. */
  export(layout: Layout): void {
    this.store.dispatch(PickerActions.exported({ layout }));
  }

  private isUpright(): boolean {
    const { innerWidth = Infinity, innerHeight = 0 } = this.window ?? {};
    return innerWidth <= PHONE_WIDTH && innerHeight > innerWidth;
  }
}
