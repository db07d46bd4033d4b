import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { DailyButton, StartupFrame } from '@parlour/arcade/frames';
import { RockPaperScissorsController } from '@parlour/rock-paper-scissors/controller';
import { RockPaperScissorsStartup } from '@parlour/rock-paper-scissors/view';
import { watchWins } from '@parlour/shared/playthrough';

/** Joins Rock Paper Scissors' startup view to its controller. */
@Component({
  selector: 'pl-rock-paper-scissors-startup-page',
  imports: [DailyButton, RockPaperScissorsStartup, RouterLink, StartupFrame],
  templateUrl: './startup-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StartupPage {
  protected readonly last = inject(RockPaperScissorsController).playthrough.lastEntry();
  protected readonly wins = watchWins('rock-paper-scissors');
}
