import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import type { Chase } from '@parlour/monkey-banana/model';
import { MonkeyBananaReplay } from '@parlour/monkey-banana/view';
import { ReplayController } from '@parlour/replay/controller';
import { ReplayFrame } from '../../replay/replay-frame';
import { replayRoutes } from '../../replay/replay-routes';

/** Joins Monkey Banana's replay view to the replay's controller. */
@Component({
  selector: 'pl-monkey-banana-replay-page',
  imports: [MonkeyBananaReplay, ReplayFrame],
  templateUrl: './replay-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class ReplayPage {
  protected readonly replay = inject<ReplayController<Chase>>(ReplayController);
}

/** The screen at `#/monkey-banana/replay`. */
export default replayRoutes(ReplayPage);
