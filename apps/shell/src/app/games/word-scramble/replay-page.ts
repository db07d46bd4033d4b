import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { ReplayFrame, replayRoutes } from '@parlour/arcade/replay';
import { ReplayController } from '@parlour/replay/controller';
import { WordScrambleController } from '@parlour/word-scramble/controller';
import type { Round } from '@parlour/word-scramble/model';
import { WordScrambleReplay } from '@parlour/word-scramble/review';

/** Joins Word Scramble's replay view to the replay's controller. */
@Component({
  selector: 'pl-word-scramble-replay-page',
  imports: [ReplayFrame, WordScrambleReplay],
  templateUrl: './replay-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class ReplayPage {
  protected readonly replay = inject<ReplayController<Round>>(ReplayController);
  protected readonly game = inject(WordScrambleController);
}

/** The screen at `#/word-scramble/replay`. */
export default replayRoutes(ReplayPage);
