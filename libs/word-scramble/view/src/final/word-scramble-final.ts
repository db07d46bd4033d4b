import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Score } from '@parlour/word-scramble/model';

/** The words that were solved, with their points, and those that were missed. */
@Component({
  selector: 'pl-word-scramble-final',
  templateUrl: './word-scramble-final.html',
  styleUrl: './word-scramble-final.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordScrambleFinal {
  readonly score = input.required<Score>();

  protected readonly lists = computed(() => [
    { title: 'Solved', attempts: this.score().solved },
    { title: 'Missed', attempts: this.score().missed },
  ]);
}
