import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { wordsToLearn, type ListProgress, type OwnList } from '@parlour/word-scramble/model';
import { countWords } from '@parlour/word-scramble/wording';

/** Names the list that is about to be played and the player's progress, and shows none of its words. */
@Component({
  selector: 'pl-list-card',
  templateUrl: './list-card.html',
  styleUrls: ['../tiles/materials.css', './list-card.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ListCard {
  readonly list = input.required<OwnList>();
  readonly progress = input<ListProgress | null>(null);

  /** How many words the player knows, is learning and has yet to meet. Null before their first game. */
  protected readonly counts = computed(() => {
    const progress = this.progress();
    if (!progress?.size) return null;
    const learning = wordsToLearn(progress).length;
    const unmet = Math.max(0, this.list().words.length - progress.size);
    return { known: progress.size - learning, learning, unmet };
  });

  protected readonly size = computed(() => {
    const { words } = this.list();
    const hasClues = words.some((entry) => entry.length > 1);
    const size = countWords(words.length);
    return hasClues
      ? $localize`A list of ${size}:size:, with clues`
      : $localize`A list of ${size}:size:`;
  });
}
