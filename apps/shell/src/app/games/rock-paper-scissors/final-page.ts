import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RockPaperScissorsController } from '@parlour/rock-paper-scissors/controller';
import { RockPaperScissorsFinal } from '@parlour/rock-paper-scissors/view';
import { FinalFrame } from '../../frames/final-frame';

/** Joins Rock Paper Scissors' final view to its controller. */
@Component({
  selector: 'pl-rock-paper-scissors-final-page',
  imports: [FinalFrame, RockPaperScissorsFinal],
  templateUrl: './final-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FinalPage {
  protected readonly game = inject(RockPaperScissorsController);
}
