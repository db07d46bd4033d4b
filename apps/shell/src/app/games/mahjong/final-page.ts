import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MahjongController } from '@parlour/mahjong/controller';
import { describeMahjongOptions, MahjongFinal } from '@parlour/mahjong/view';
import { FinalFrame } from '../../frames/final-frame';

/** Joins Mahjong's final view to its controller. */
@Component({
  selector: 'pl-mahjong-final-page',
  imports: [FinalFrame, MahjongFinal],
  templateUrl: './final-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FinalPage {
  protected readonly game = inject(MahjongController);
  protected readonly describe = describeMahjongOptions;
}
