import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { DIFFICULTIES, type Score } from '@parlour/word-scramble/model';
import { TileWord } from '../tiles/tile-word';

/** The words that were solved, with their points, and those that were missed. */
@Component({
  selector: 'pl-word-scramble-final',
  imports: [TileWord],
  templateUrl: './word-scramble-final.html',
  styleUrls: ['../tiles/materials.css', './word-scramble-final.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordScrambleFinal {
  readonly score = input.required<Score>();

  protected readonly longest = computed(() => DIFFICULTIES[this.score().difficulty].longest);
  protected readonly lists = computed(() => [
    { title: 'Solved', attempts: this.score().solved },
    { title: 'Missed', attempts: this.score().missed },
  ]);
}
