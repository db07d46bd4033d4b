import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { FinalFrame } from '@parlour/arcade/final';
import { RockPaperScissorsController } from '@parlour/rock-paper-scissors/controller';
import { RockPaperScissorsFinal } from '@parlour/rock-paper-scissors/view';
import { PlayerName } from '@parlour/shared/controls';

/** Joins Rock Paper Scissors' final view to its controller. */
@Component({
  selector: 'pl-rock-paper-scissors-final-page',
  imports: [FinalFrame, PlayerName, RockPaperScissorsFinal],
  templateUrl: './final-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class FinalPage {
  protected readonly game = inject(RockPaperScissorsController);
}
