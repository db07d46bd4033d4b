import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { PlayFrame } from '@parlour/arcade/frames';
import { HelpController, MahjongController } from '@parlour/mahjong/controller';

import { MahjongPlay, TABLE_STYLES } from '@parlour/mahjong/view';

/** Joins Mahjong's play view to its controller. */
@Component({
  selector: 'pl-mahjong-play-page',
  imports: [MahjongPlay, PlayFrame],
  templateUrl: './play-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayPage {
  protected readonly game = inject(MahjongController);
  protected readonly help = inject(HelpController);
  protected readonly tableStyles = TABLE_STYLES;

  protected ask(frame: PlayFrame, request: Exclude<keyof HelpController, 'shown'>): void {
    this.help[request]();
    if (request === 'concede') frame.showResult();
  }
}
