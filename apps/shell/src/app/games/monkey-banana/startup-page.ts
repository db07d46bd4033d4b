import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { DailyButton, StartupFrame } from '@parlour/arcade/frames';
import { MonkeyBananaController } from '@parlour/monkey-banana/controller';
import { MonkeyBananaStartup } from '@parlour/monkey-banana/view';
import { watchWins } from '@parlour/shared/playthrough';

/** Joins Monkey Banana's startup view to its controller. */
@Component({
  selector: 'pl-monkey-banana-startup-page',
  imports: [DailyButton, MonkeyBananaStartup, StartupFrame],
  templateUrl: './startup-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StartupPage {
  protected readonly last = inject(MonkeyBananaController).playthrough.lastEntry();
  protected readonly wins = watchWins('monkey-banana');
}
