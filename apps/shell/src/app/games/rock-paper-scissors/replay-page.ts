import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { ReplayFrame, replayRoutes } from '@parlour/arcade/replay';
import { ReplayController } from '@parlour/replay/controller';
import type { RockPaperScissorsState } from '@parlour/rock-paper-scissors/model';
import { ContestRing, RockPaperScissorsReplay } from '@parlour/rock-paper-scissors/view';
import { PlayerName } from '@parlour/shared/controls';

/** Joins Rock Paper Scissors' replay view to the replay's controller. */
@Component({
  selector: 'pl-rock-paper-scissors-replay-page',
  imports: [ContestRing, PlayerName, ReplayFrame, RockPaperScissorsReplay],
  templateUrl: './replay-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class ReplayPage {
  protected readonly replay = inject<ReplayController<RockPaperScissorsState>>(ReplayController);
}

/** The screen at `#/rock-paper-scissors/replay`. */
export default replayRoutes(ReplayPage);
