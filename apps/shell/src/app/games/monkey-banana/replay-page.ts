import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { ReplayFrame, replayRoutes } from '@parlour/arcade/replay';
import type { MonkeyBananaState } from '@parlour/monkey-banana/model';
import { JourneyReplay, MonkeyBananaReplay } from '@parlour/monkey-banana/view';
import { ReplayController } from '@parlour/replay/controller';

/** Joins Monkey Banana's replay view to the replay's controller. */
@Component({
  selector: 'pl-monkey-banana-replay-page',
  imports: [JourneyReplay, MonkeyBananaReplay, ReplayFrame],
  templateUrl: './replay-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class ReplayPage {
  protected readonly replay = inject<ReplayController<MonkeyBananaState>>(ReplayController);
}

/** The screen at `#/monkey-banana/replay`. */
export default replayRoutes(ReplayPage);
