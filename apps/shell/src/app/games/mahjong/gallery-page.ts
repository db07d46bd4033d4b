import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { WideFrame } from '@parlour/arcade/wide';
import { GalleryController, GeneratorController } from '@parlour/mahjong/collection';
import { LibraryController } from '@parlour/mahjong/controller';
import { GeneratorDialog, LayoutGallery } from '@parlour/mahjong/gallery';
import type { Card } from '@parlour/mahjong/layouts';
import { keyOf, type Layout } from '@parlour/mahjong/model';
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

  private readonly router = inject(Router);
  protected readonly isGenerating = signal(false);

  private readonly isForEditor =
    this.router.currentNavigation()?.extras.state?.['isForEditor'] === true;

  protected pick(layout: Layout): void {
    this.library.pick(layout);
    if (this.isForEditor) this.edit(keyOf(layout));
    else void this.router.navigate(['mahjong'], { queryParamsHandling: 'preserve' });
  }

  protected edit(key: string): void {
    void this.router.navigate(['mahjong/editor'], { queryParams: { from: key } });
  }

  protected surprise(cards: readonly Card[]): void {
    const card = this.gallery.anyOf(cards);
    if (card) this.pick(card.layout);
  }
}
