import { computed, inject, Injectable, signal, type EnvironmentProviders } from '@angular/core';
import { provideEffects } from '@ngrx/effects';
import { provideState, Store } from '@ngrx/store';
import { LibraryController, MahjongController } from '@parlour/mahjong/controller';
import { LayoutDao } from '@parlour/mahjong/data';
import { builtInLayouts } from '@parlour/mahjong/layouts';
import { keyOf, type Layout } from '@parlour/mahjong/model';
import {
  blankSketch,
  checkOf,
  sketchOf,
  type Move,
  type Sketch,
  type Touch,
} from '@parlour/mahjong/sketch';
import type { KeptDraft } from '@parlour/shared/rules';
import { isStored } from '@parlour/shared/storage';
import * as editorEffects from './editor.effects';
import { EditorActions, editorFeature } from './editor.feature';
import { SKETCH_DRAFTS } from './sketch-drafts';

/** Everything that the editor's route must provide. */
export function provideEditor(): EnvironmentProviders[] {
  return [provideState(editorFeature), provideEffects(editorEffects)];
}

/** What the editor of layouts can see and do. It lives as long as its screen. */
@Injectable()
export class EditorController {
  private readonly store = inject(Store);
  private readonly library = inject(LibraryController);
  private readonly stored = inject(LayoutDao);
  private readonly drafts = inject(SKETCH_DRAFTS);
  private readonly playthrough = inject(MahjongController).playthrough;
  private readonly editor = this.store.selectSignal(editorFeature.selectMahjongEditorState);
  private readonly drawing = this.store.selectSignal(editorFeature.selectSketch);
  private readonly isOpen = signal(false);
  /** The layout that the sketch began as or was last kept as, and the sketch as it then was. */
  private readonly origin = signal<{ layout: Layout; sketch: Sketch } | null>(null);
  private readonly superseded = signal<Layout | null>(null);

  /** Null until a draft or a layout has been opened. */
  readonly sketch = computed(() => (this.isOpen() ? this.drawing() : null));
  /** The `keyOf` the layout that the sketch still is, or null once it is a draft. */
  readonly source = computed(() => {
    const origin = this.origin();
    return origin?.sketch === this.drawing() ? keyOf(origin.layout) : null;
  });
  /** The player's own layout of which they have just kept another version. */
  readonly earlier = this.superseded.asReadonly();
  readonly check = computed(() => checkOf(this.drawing(), $localize`My layout`));
  readonly rating = computed(() => this.editor().rating);
  readonly canUndo = computed(() => this.editor().past.length > 0);
  readonly canRedo = computed(() => this.editor().future.length > 0);
  readonly otherDrafts = this.drafts.others;

  /** Starts from the layout with a `keyOf` or, if there is none, goes on with the latest draft. */
  async open(key: string | null): Promise<void> {
    const layout = key === null ? undefined : await this.find(key);
    if (!layout) {
      this.resume(await this.drafts.latest());
      return;
    }
    this.drafts.setAside();
    this.show(sketchOf(layout, this.library.isUpright()));
    this.origin.set({ layout, sketch: this.drawing() });
  }

  /** Opens a draft, or with null an empty canvas. The one that was open stays among the others. */
  resume(draft: KeptDraft<Sketch> | null): void {
    this.origin.set(null);
    this.show(this.drafts.resume(draft) ?? blankSketch(this.library.isUpright()));
  }

  /** Throws away one of the other drafts. */
  removeDraft(draft: KeptDraft<Sketch>): void {
    void this.drafts.remove(draft);
  }

  /** Names the sketch. This is no step for undo. */
  rename(name: string): void {
    this.store.dispatch(EditorActions.renamed({ name }));
  }

  /** Places or removes a tile, as a new step. */
  touch(touch: Touch): void {
    this.store.dispatch(EditorActions.touched({ touch }));
  }

  /** Goes on with the latest touch, on its layer, in the same step. */
  drag(touch: Touch): void {
    this.store.dispatch(EditorActions.dragged({ touch }));
  }

  /** Shifts a layer or the board. */
  move(move: Move): void {
    this.store.dispatch(EditorActions.moved({ move }));
  }

  /** Takes back the last step, if there is one. */
  undo(): void {
    this.store.dispatch(EditorActions.undone());
  }

  /** Makes again what was undone last. */
  redo(): void {
    this.store.dispatch(EditorActions.redone());
  }

  /** Deals a layout, in the mode that the player used last. The draft stays. */
  play(layout: Layout): void {
    const mode = this.playthrough.lastEntry()().options?.mode ?? 'classic';
    this.playthrough.start({ options: { layout, dealing: 'winnable', mode } });
  }

  /** Puts a layout on the player's shelf, in place of its draft. False if it could not be stored. */
  async keep(layout: Layout): Promise<boolean> {
    const before = this.origin()?.layout;
    const saving = isStored(this.stored.add([layout]));
    this.drafts.discardAfter(saving);
    this.origin.set({ layout, sketch: this.drawing() });
    const isOwn =
      before &&
      keyOf(before) !== keyOf(layout) &&
      (await this.stored.keys()).includes(keyOf(before));
    this.superseded.set(isOwn ? before : null);
    return saving;
  }

  /** Takes the `earlier` layout off the player's shelf. */
  removeEarlier(): void {
    const earlier = this.earlier();
    if (earlier) this.library.remove([keyOf(earlier)]);
    this.superseded.set(null);
  }

  private show(sketch: Sketch): void {
    // Coming back to the same sketch, as after playing it, keeps what can be undone.
    const textOf = ({ name, places, width, height }: Sketch): string =>
      JSON.stringify([name, places, width, height]);
    if (textOf(sketch) !== textOf(this.drawing()))
      this.store.dispatch(EditorActions.opened({ sketch }));
    this.isOpen.set(true);
  }

  private async find(key: string): Promise<Layout | undefined> {
    const atHand = [
      this.library.chosen() ?? [],
      builtInLayouts().map(({ layout }) => layout),
    ].flat();
    return (
      atHand.find((layout) => keyOf(layout) === key) ?? (await this.stored.get([key])).get(key)
    );
  }
}
