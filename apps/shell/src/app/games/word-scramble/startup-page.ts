import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { WordScrambleController } from '@parlour/word-scramble/controller';
import { WordScrambleStartup } from '@parlour/word-scramble/view';
import { DailyButton } from '../../daily/daily-button';
import { StartupFrame } from '../../frames/startup-frame';

/** Joins Word Scramble's startup view to its controller. */
@Component({
  selector: 'pl-word-scramble-startup-page',
  imports: [DailyButton, StartupFrame, WordScrambleStartup],
  templateUrl: './startup-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StartupPage {
  /** The `?seed=` of the address. */
  readonly seed = input<string>();

  protected readonly game = inject(WordScrambleController);
  protected readonly last = this.game.playthrough.lastEntry();
}
