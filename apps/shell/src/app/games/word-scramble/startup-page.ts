import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router, RouterLink, type ParamMap } from '@angular/router';
import { DailyButton, StartupFrame } from '@parlour/arcade/frames';
import { Icon } from '@parlour/shared/controls';
import { ListController, WordScrambleController } from '@parlour/word-scramble/controller';
import type { SharedList } from '@parlour/word-scramble/model';
import { WordScrambleStartup } from '@parlour/word-scramble/view';
import { combineLatest, of, scan, switchMap } from 'rxjs';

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
      // A player who has yet to play anything takes up the list that is on the screen.
      scan(
        ([, earlier], [query, last]) =>
          [query, last.options ? last : earlier] as [ParamMap, typeof last],
      ),
      switchMap(([query, { options }]) =>
        this.own.offered({ list: query.get('list'), own: query.get('own') }, options),
      ),
    ),
  );

  protected readonly list = computed(() => {
    const offer = this.offer();
    return offer?.ok ? offer.value : null;
  });
  protected readonly progress = toSignal(
    toObservable(this.list).pipe(
      switchMap((list) => (list ? this.own.progressWith(list) : of(null))),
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
