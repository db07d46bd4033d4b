import { Location } from '@angular/common';
import { ChangeDetectionStrategy, Component, effect, inject, signal } from '@angular/core';
import { ActivatedRoute, Router, type Routes } from '@angular/router';
import { leave, StartStatus } from '@parlour/arcade/frames';
import { WideFrame } from '@parlour/arcade/wide';
import {
  EditorController,
  exportLayout,
  linkToLayout,
  provideEditor,
} from '@parlour/mahjong/drafting';
import { DraftsDialog, LayoutEditor, ShareDialog } from '@parlour/mahjong/editor';
import type { Layout } from '@parlour/mahjong/model';
import { Dialog } from '@parlour/shared/ui';

/** Joins the editor of layouts to its controller. */
@Component({
  selector: 'pl-mahjong-editor-page',
  imports: [Dialog, DraftsDialog, LayoutEditor, ShareDialog, StartStatus, WideFrame],
  providers: [EditorController],
  templateUrl: './editor-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class EditorPage {
  protected readonly editor = inject(EditorController);
  protected readonly router = inject(Router);
  protected readonly exportLayout = exportLayout;
  protected readonly dialog = signal<'drafts' | 'kept' | 'not-kept' | null>(null);
  protected readonly sharing = signal<{ layout: Layout; link: string | null } | null>(null);

  constructor() {
    const location = inject(Location);
    void this.editor.open(inject(ActivatedRoute).snapshot.queryParamMap.get('from'));
    // A reload is to find the draft or, where there is none, the layout that is on the canvas.
    effect(() => {
      const from = this.editor.source();
      if (!this.editor.sketch()) return;
      const address = this.router.createUrlTree(['/mahjong/editor'], { queryParams: { from } });
      location.replaceState(this.router.serializeUrl(address), '', location.getState());
    });
  }

  protected async keep(layout: Layout): Promise<void> {
    this.dialog.set((await this.editor.keep(layout)) ? 'kept' : 'not-kept');
  }

  protected async share(layout: Layout): Promise<void> {
    this.sharing.set({ layout, link: await linkToLayout(layout) });
  }
}

/** The screen at `#/mahjong/editor`. */
export default [
  { path: '', component: EditorPage, providers: provideEditor(), canDeactivate: [leave] },
] satisfies Routes;
