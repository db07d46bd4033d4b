import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { PlayFrame } from '@parlour/arcade/frames';
import { MonkeyBananaController } from '@parlour/monkey-banana/controller';
import { JourneyPlay, MonkeyBananaPlay } from '@parlour/monkey-banana/view';

/** Joins Monkey Banana's play view to its controller. */
@Component({
  selector: 'pl-monkey-banana-play-page',
  imports: [JourneyPlay, MonkeyBananaPlay, PlayFrame],
  templateUrl: './play-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayPage {
  protected readonly game = inject(MonkeyBananaController);

  protected startClocks(frame: PlayFrame): void {
    const proceed = (): void => {
      this.game.startClocks();
    };
    frame.askFirst($localize`Restart`, proceed, this.game.isUnderWay());
  }
}
