import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router, RouterLink, RouterOutlet, type ParamMap } from '@angular/router';
import { DailyButton, StartupFrame } from '@parlour/arcade/frames';
import { LibraryController, LinkController, MahjongController } from '@parlour/mahjong/controller';
import type { Layout } from '@parlour/mahjong/model';
import { MahjongStartup, OpenedReport } from '@parlour/mahjong/view';
import { Icon } from '@parlour/shared/controls';
import { map } from 'rxjs';

/** Joins Mahjong's startup view to its controller. */
@Component({
  selector: 'pl-mahjong-startup-page',
  imports: [
    DailyButton,
    Icon,
    MahjongStartup,
    OpenedReport,
    RouterLink,
    RouterOutlet,
    StartupFrame,
  ],
  templateUrl: './startup-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StartupPage {
  protected readonly game = inject(MahjongController);
  protected readonly last = this.game.playthrough.lastEntry();
  protected readonly library = inject(LibraryController);
  /** The gallery opens over this screen, so that whatever has been chosen here stays. */
  protected readonly isUnderGallery = signal(false);
  private readonly router = inject(Router);

  constructor() {
    const links = inject(LinkController);
    inject(ActivatedRoute)
      .queryParamMap.pipe(map(firstOfEach), takeUntilDestroyed())
      .subscribe((link) => void links.follow(link));
  }

  protected pick(layout: Layout): void {
    this.library.choose(layout);
    this.library.closeReport();
    if (this.isUnderGallery())
      void this.router.navigate(['mahjong'], { queryParamsHandling: 'preserve' });
  }
}

/** An address can repeat a parameter, and then the first counts. */
function firstOfEach(parameters: ParamMap): Record<string, string> {
  return Object.fromEntries(parameters.keys.map((key) => [key, parameters.get(key) ?? '']));
}
