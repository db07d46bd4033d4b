import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { WideFrame } from '@parlour/arcade/wide';
import { GalleryController, GeneratorController } from '@parlour/mahjong/collection';
import { LibraryController } from '@parlour/mahjong/controller';
import { GeneratorDialog, LayoutGallery } from '@parlour/mahjong/gallery';
import type { Card } from '@parlour/mahjong/layouts';
import type { Layout } from '@parlour/mahjong/model';
import { nameOfLayout, OpenLayout } from '@parlour/mahjong/view';
import { Icon } from '@parlour/shared/controls';

/** Joins the gallery and the generator to their controllers. */
@Component({
  selector: 'pl-mahjong-gallery-page',
  imports: [GeneratorDialog, Icon, LayoutGallery, OpenLayout, RouterLink, WideFrame],
  providers: [GeneratorController],
  templateUrl: './gallery-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class GalleryPage {
  protected readonly gallery = new GalleryController(nameOfLayout);
  protected readonly generator = inject(GeneratorController);
  protected readonly library = inject(LibraryController);

  protected readonly router = inject(Router);
  protected readonly isGenerating = signal(false);

  protected pick(layout: Layout): void {
    this.library.choose(layout);
    void this.router.navigate(['mahjong'], { queryParamsHandling: 'preserve' });
  }

  protected surprise(cards: readonly Card[]): void {
    const card = this.gallery.anyOf(cards);
    if (card) this.pick(card.layout);
  }
}
