import { Injectable } from '@angular/core';
import {
  WordDatabaseError,
  wordListSchema,
  type DifficultyId,
  type WordList,
} from '@parlour/word-scramble/model';
import * as v from 'valibot';

/** Reads the word database, which the build writes beside the app as one file a difficulty. */
@Injectable({ providedIn: 'root' })
export class WordDao {
  private readonly lists = new Map<DifficultyId, WordList>();

  /**
   * Fetches a difficulty's words the first time, and keeps them for the visit.
   * @throws WordDatabaseError
   */
  async load(difficulty: DifficultyId): Promise<WordList> {
    const list = this.lists.get(difficulty) ?? (await fetchList(difficulty));
    this.lists.set(difficulty, list);
    return list;
  }
}

async function fetchList(difficulty: DifficultyId): Promise<WordList> {
  const response = await fetch(`words/${difficulty}.json`).catch((cause: unknown) => {
    throw new WordDatabaseError(
      'The words could not be fetched. Check the connection and try again.',
      { cause },
    );
  });
  if (!response.ok) {
    throw new WordDatabaseError(
      `The words could not be fetched: the server answered ${response.status}.`,
    );
  }
  try {
    return v.parse(wordListSchema, await response.json());
  } catch (cause) {
    throw new WordDatabaseError('The word list is damaged.', { cause });
  }
}
