import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { PlayFrame } from '@parlour/arcade/frames';
import { RockPaperScissorsController } from '@parlour/rock-paper-scissors/controller';
import { ContestPlay, RockPaperScissorsPlay } from '@parlour/rock-paper-scissors/view';
import { PlayerName } from '@parlour/shared/controls';

/** Joins Rock Paper Scissors' play view to its controller. */
@Component({
  selector: 'pl-rock-paper-scissors-play-page',
  imports: [ContestPlay, PlayFrame, PlayerName, RockPaperScissorsPlay],
  templateUrl: './play-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayPage {
  protected readonly game = inject(RockPaperScissorsController);
}
