import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MahjongController, ReviewController } from '@parlour/mahjong/controller';
import { MahjongFinal, WinningLine } from '@parlour/mahjong/view';
import { FinalFrame } from '../../frames/final-frame';

/** Joins Mahjong's final view to its controller. */
@Component({
  selector: 'pl-mahjong-final-page',
  imports: [FinalFrame, MahjongFinal, WinningLine],
  templateUrl: './final-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FinalPage {
  protected readonly game = inject(MahjongController);
  protected readonly lookBack = inject(ReviewController);
}
