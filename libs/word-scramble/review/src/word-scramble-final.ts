import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { Icon } from '@parlour/shared/controls';
import { charactersOf } from '@parlour/shared/rules';
import { DIFFICULTIES, type Score, type WordScrambleOptions } from '@parlour/word-scramble/model';
import { describeMark, TileWord } from '@parlour/word-scramble/view';

/** How each word went, with any wrong answers, and the way to practise those that were missed. */
@Component({
  selector: 'pl-word-scramble-final',
  imports: [Icon, TileWord],
  templateUrl: './word-scramble-final.html',
  styleUrls: ['../../view/src/tiles/materials.css', './word-scramble-final.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordScrambleFinal {
  readonly score = input.required<Score>();
  /** The options of a round of the missed words, if there are any. */
  readonly practice = input<WordScrambleOptions | null>(null);
  readonly practised = output<WordScrambleOptions>();

  protected readonly describeMark = describeMark;

  protected readonly longest = computed(() => {
    const { difficulty, solved, missed, unseen } = this.score();
    if (difficulty) return DIFFICULTIES[difficulty].longest;
    return Math.max(
      ...[...solved, ...missed, ...unseen].map(({ word }) => charactersOf(word).length),
    );
  });
  protected readonly lists = computed(() => {
    const { solved, missed, unseen } = this.score();
    return [
      { title: $localize`Solved`, words: solved, isSolved: true },
      { title: $localize`Missed`, words: missed, isSolved: false },
      ...(unseen.length > 0
        ? [{ title: $localize`Not reached`, words: unseen, isSolved: false }]
        : []),
    ];
  });
}
