import { inject, Injectable } from '@angular/core';
import { ListController } from '@parlour/word-scramble/controller';
import { ListDao } from '@parlour/word-scramble/data';
import {
  LIST_LIMITS,
  shortened,
  spellingOf,
  wordsIn,
  type ListEntry,
  type WordScrambleSetup,
} from '@parlour/word-scramble/model';

/** Makes lists of the words that a class found hard. */
@Injectable({ providedIn: 'root' })
export class PracticeLists {
  private readonly dao = inject(ListDao);
  private readonly lists = inject(ListController);

  /** Keeps some words of a round as a new list, written as in the teacher's own if that is here. */
  async keep(setup: WordScrambleSetup, hard: readonly string[]): Promise<void> {
    const original = 'list' in setup ? await this.dao.findLabelled(setup.list) : null;
    const dealt = wordsIn(setup).map(([word, ...clue]): ListEntry => [
      word.toLocaleLowerCase(setup.language ?? 'en'),
      ...clue,
    ]);
    const wanted = hard.map(spellingOf);
    const words = (original?.words ?? dealt).filter(([word]) => wanted.includes(spellingOf(word)));
    const name =
      'list' in setup ? $localize`Practice: ${setup.list.name}:name:` : $localize`Practice`;
    await this.lists.keep({
      name: shortened(name, LIST_LIMITS.name),
      mode: setup.mode === 'dictation' ? 'dictation' : 'untimed',
      ...(setup.language && { language: setup.language }),
      words,
    });
  }
}
