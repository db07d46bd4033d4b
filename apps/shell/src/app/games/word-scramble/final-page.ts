import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { FinalFrame } from '@parlour/arcade/final';
import { WordScrambleController } from '@parlour/word-scramble/controller';
import { WordScrambleFinal } from '@parlour/word-scramble/review';

/** Joins Word Scramble's final view to its controller. */
@Component({
  selector: 'pl-word-scramble-final-page',
  imports: [FinalFrame, WordScrambleFinal],
  templateUrl: './final-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class FinalPage {
  protected readonly game = inject(WordScrambleController);
}
