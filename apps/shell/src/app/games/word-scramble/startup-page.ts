import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
import { DailyButton, StartupFrame } from '@parlour/arcade/frames';
import { Icon } from '@parlour/shared/controls';
import { ListController, WordScrambleController } from '@parlour/word-scramble/controller';
import type { SharedList } from '@parlour/word-scramble/model';
import { WordScrambleStartup } from '@parlour/word-scramble/view';
import { combineLatest, of, switchMap } from 'rxjs';

/** Joins Word Scramble's startup view to its controller, and to any list that the address offers. */
@Component({
  selector: 'pl-word-scramble-startup-page',
  imports: [DailyButton, Icon, RouterLink, StartupFrame, WordScrambleStartup],
  templateUrl: './startup-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StartupPage {
  protected readonly game = inject(WordScrambleController);
  private readonly own = inject(ListController);
  private readonly route = inject(ActivatedRoute);
  private readonly router = inject(Router);

  protected readonly last = this.game.playthrough.lastEntry();
  /** Undefined while a link is being unpacked, or a kept list read. */
  protected readonly offer = toSignal(
    combineLatest([this.route.queryParamMap, toObservable(this.last)]).pipe(
      switchMap(([query, { options }]) =>
        this.own.offered({ list: query.get('list'), own: query.get('own') }, options),
      ),
    ),
  );

  protected readonly progress = toSignal(
    toObservable(this.offer).pipe(
      switchMap((offer) =>
        offer?.ok && offer.value ? this.own.progressWith(offer.value) : of(null),
      ),
    ),
    { initialValue: null },
  );

  /** A link's list is kept from when it is played, so that following a link stores nothing. */
  protected keep(list: SharedList | null): void {
    if (list && this.route.snapshot.queryParamMap.has('list')) void this.own.keep(list);
  }

  protected dropList(): void {
    void this.router.navigate([], {
      queryParams: { list: null, own: 'none' },
      queryParamsHandling: 'merge',
    });
  }
}
