import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { outcomeOf, type Piece } from '@parlour/word-scramble/formats';
import { shortened, type Role } from '@parlour/word-scramble/model';

/** How many pieces of a kind are named, and the length at which each is cut. */
const [MOST_NAMED, NAMED_LENGTH] = [12, 30];

const SUGGESTIONS: Readonly<Record<Role, string>> = {
  word: $localize`Play as words?`,
  clue: $localize`Use as clues?`,
  out: $localize`Leave out?`,
};

/** The reader's questions, those with one reason and one suggestion together. */
@Component({
  selector: 'pl-open-questions',
  templateUrl: './open-questions.html',
  styleUrl: './open-questions.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OpenQuestions {
  readonly pieces = input.required<readonly Piece[]>();

  protected readonly groups = computed(() => {
    const groups = new Map<string, { first: Piece; texts: string[] }>();
    for (const piece of this.pieces()) {
      const key = `${outcomeOf(piece)} ${piece.question}`;
      const group = groups.get(key) ?? { first: piece, texts: [] };
      groups.set(key, group);
      group.texts.push(piece.text);
    }
    return Array.from(groups.values(), ({ first, texts }) => ({
      suggestion: SUGGESTIONS[outcomeOf(first)],
      line: first.line,
      reason: first.question,
      named: texts
        .slice(0, MOST_NAMED)
        .map((text) => shortened(text, NAMED_LENGTH))
        .join(' · '),
      unnamed: Math.max(0, texts.length - MOST_NAMED),
    }));
  });
}
