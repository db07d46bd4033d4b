import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import type { MatchState } from '@parlour/rock-paper-scissors/model';
import { RockPaperScissorsReplay } from '@parlour/rock-paper-scissors/view';
import { ReplayController } from '@parlour/replay/controller';
import { ReplayFrame } from '../../replay/replay-frame';

/** Joins Rock Paper Scissors' replay view to the replay's controller. */
@Component({
  selector: 'pl-rock-paper-scissors-replay-page',
  imports: [RockPaperScissorsReplay, ReplayFrame],
  templateUrl: './replay-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReplayPage {
  protected readonly replay = inject<ReplayController<MatchState>>(ReplayController);
}
