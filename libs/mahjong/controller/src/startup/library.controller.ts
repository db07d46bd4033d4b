import { computed, DOCUMENT, inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Actions, ofType } from '@ngrx/effects';
import { LayoutDao, LayoutFiles } from '@parlour/mahjong/data';
import { defaultLayout, easyLayout } from '@parlour/mahjong/defaults';
import {
  keyOf,
  layoutSchema,
  type Layout,
  type LayoutReport,
  type OpenedLayouts,
} from '@parlour/mahjong/model';
import { dataErased, LastEntry, messageOf } from '@parlour/shared/playthrough';
import { StorageStatus } from '@parlour/shared/preferences';
import { TabStorage } from '@parlour/shared/storage';
import * as v from 'valibot';
import { mahjongFeature } from '../mahjong.feature';

const { game, actions } = mahjongFeature;

/** The widest window, in CSS pixels, that counts as a phone. */
const PHONE_WIDTH = 600;

const PICKED = 'mahjong.picked';

/** The layout that the player has chosen, and those that they add to their library or take out. */
@Injectable({ providedIn: 'root' })
export class LibraryController {
  private readonly files = inject(LayoutFiles);
  private readonly stored = inject(LayoutDao);
  private readonly storage = inject(StorageStatus);
  private readonly window = inject(DOCUMENT).defaultView;
  private readonly lastEntry = inject(LastEntry);
  private readonly tab = inject(TabStorage);

  private readonly choice = signal<Layout | null>(null);
  /** Whether a link, a file or a tap made the choice, which a change of player then leaves alone. */
  private readonly isAskedFor = signal(false);
  private readonly lastReport = signal<LayoutReport | null>(null);
  private readonly lastFailure = signal<string | null>(null);

  /** The layout that "Start" would deal, once the startup screen has been shown. */
  readonly chosen = this.choice.asReadonly();
  /** An easy layout for a player who has neither played nor chosen. */
  readonly suggestion = computed(() =>
    this.choice() && !this.isAskedFor() && !this.lastEntry.read(game).options ? easyLayout() : null,
  );
  /** What the latest files held, until the player has seen it. */
  readonly opened = this.lastReport.asReadonly();
  /** Why changes to the library will not outlast this visit, until storage has caught up. */
  readonly storageProblem = computed(() => this.storage.problem() && this.lastFailure());

  constructor() {
    const actions$ = inject(Actions).pipe(takeUntilDestroyed());
    actions$.pipe(ofType(actions.left)).subscribe(() => {
      this.closeReport();
    });
    actions$.pipe(ofType(actions.playerChanged)).subscribe(() => {
      if (!this.isAskedFor()) this.show();
    });
    actions$.pipe(ofType(actions.started)).subscribe(() => {
      this.tab.write(PICKED, null);
    });
    actions$.pipe(ofType(dataErased)).subscribe(() => {
      this.choice.set(null);
    });
  }

  /** Whether the window is an upright phone's, which tall layouts suit. */
  isUpright(): boolean {
    const { innerWidth = Infinity, innerHeight = 0 } = this.window ?? {};
    return innerWidth <= PHONE_WIDTH && innerHeight > innerWidth;
  }

  /** The Turtle, or a tall layout on an upright phone. */
  defaultLayout(): Layout {
    return defaultLayout(this.isUpright());
  }

  /** Chooses for the player: a layout that they have picked and not yet played, or else their last. */
  show(): void {
    const picked = this.tab.read(PICKED);
    const isPicked = v.is(layoutSchema, picked);
    this.choice.set(
      isPicked ? picked : (this.lastEntry.read(game).options?.layout ?? this.defaultLayout()),
    );
    this.isAskedFor.set(isPicked);
  }

  /** Leaves nothing to start, while the layout that a link asks for is on its way. */
  awaitChoice(): void {
    this.isAskedFor.set(true);
    this.choice.set(null);
  }

  /** Makes a layout the one that "Start" deals. */
  choose(layout: Layout): void {
    this.isAskedFor.set(true);
    this.choice.set(layout);
  }

  /** As `choose`, and it outlasts a reload, since a layout that was made to order is stored nowhere else. */
  pick(layout: Layout): void {
    this.choose(layout);
    this.tab.write(PICKED, layout);
  }

  /** Reads files into the library and reports on them. A game under way is not touched. */
  async open(files: readonly File[]): Promise<void> {
    await this.report(await this.files.read(files));
  }

  /** Adds the layouts that are new to the library, and shows them all with whatever went wrong. */
  async report({ layouts, problems }: OpenedLayouts): Promise<void> {
    const distinct = new Map(layouts.map((layout) => [keyOf(layout), layout]));
    const known = await this.stored.get([...distinct.keys()]);
    // Without the catalogue a built-in layout is stored too, which does no harm.
    const catalogue =
      distinct.size > 0 && (await import('@parlour/mahjong/layouts').catch(() => null));
    for (const { layout } of catalogue ? catalogue.builtInLayouts() : [])
      known.set(keyOf(layout), layout);
    const added = [...distinct].flatMap(([key, layout]) => (known.has(key) ? [] : [layout]));

    this.lastReport.set({ layouts: [...distinct.values()], added, problems });
    if (layouts[0]) this.choose(layouts[0]);
    // The database keeps writes in order, and a backup has each from the moment it is asked for.
    if (added.length > 0) this.noteFailureOf(this.stored.add(added));
  }

  /** Clears `opened` once the player has seen it. */
  closeReport(): void {
    this.lastReport.set(null);
  }

  /** Takes some of the player's own layouts out of the library. None of them stays the chosen one. */
  remove(keys: readonly string[]): void {
    const isAmong = (layout?: Layout | null): boolean => !!layout && keys.includes(keyOf(layout));
    if (isAmong(this.lastEntry.read(game).options?.layout))
      this.lastEntry.forgetOptions(game.rules.id);
    if (isAmong(this.choice())) this.pick(this.defaultLayout());
    this.noteFailureOf(this.stored.remove(keys));
  }

  private noteFailureOf(work: Promise<void>): void {
    work.catch((error: unknown) => {
      this.lastFailure.set(messageOf(error));
    });
  }
}
