import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import type { Round } from '@parlour/word-scramble/model';
import { WordScrambleReplay } from '@parlour/word-scramble/view';
import { ReplayController } from '@parlour/replay/controller';
import { ReplayFrame } from '../../replay/replay-frame';
import { replayRoutes } from '../../replay/replay-routes';

/** Joins Word Scramble's replay view to the replay's controller. */
@Component({
  selector: 'pl-word-scramble-replay-page',
  imports: [ReplayFrame, WordScrambleReplay],
  templateUrl: './replay-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class ReplayPage {
  protected readonly replay = inject<ReplayController<Round>>(ReplayController);
}

/** The screen at `#/word-scramble/replay`. */
export default replayRoutes(ReplayPage);
