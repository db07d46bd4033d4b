import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { watchTallies } from '@parlour/mahjong/collection';
import { LayoutOverview } from '@parlour/mahjong/gallery';
import { CurrentPlayer } from '@parlour/shared/preferences';

/** What Mahjong adds to its Scores screen. */
@Component({
  selector: 'pl-mahjong-overview-page',
  imports: [LayoutOverview],
  template: `<pl-layout-overview [player]="player().name" [tallies]="tallies()" />`,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class OverviewPage {
  protected readonly player = inject(CurrentPlayer).player;
  protected readonly tallies = watchTallies();
}
