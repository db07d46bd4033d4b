import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ActivatedRoute } from '@angular/router';
import { LibraryController, LinkController, MahjongController } from '@parlour/mahjong/controller';
import { MahjongStartup, OpenedReport } from '@parlour/mahjong/view';
import { StartupFrame } from '../../frames/startup-frame';

/** Joins Mahjong's startup view to its controller. */
@Component({
  selector: 'pl-mahjong-startup-page',
  imports: [MahjongStartup, OpenedReport, StartupFrame],
  templateUrl: './startup-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StartupPage {
  /** The `?seed=` of the address. */
  readonly seed = input<string>();

  protected readonly game = inject(MahjongController);
  protected readonly last = this.game.playthrough.lastEntry();
  protected readonly library = inject(LibraryController);

  constructor() {
    const links = inject(LinkController);
    inject(ActivatedRoute)
      .queryParams.pipe(takeUntilDestroyed())
      .subscribe((link) => void links.follow(link));
  }
}
