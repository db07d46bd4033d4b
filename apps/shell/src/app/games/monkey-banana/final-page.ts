import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { FinalFrame } from '@parlour/arcade/final';
import { MonkeyBananaController } from '@parlour/monkey-banana/controller';
import { JourneyFinal, MonkeyBananaFinal } from '@parlour/monkey-banana/view';

/** Joins Monkey Banana's final view to its controller. */
@Component({
  selector: 'pl-monkey-banana-final-page',
  imports: [FinalFrame, JourneyFinal, MonkeyBananaFinal],
  templateUrl: './final-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class FinalPage {
  protected readonly game = inject(MonkeyBananaController);
}
