import { Injectable } from '@angular/core';
import {
  blockedSchema,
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
  private blocked: readonly string[] | null = null;

  /**
   * Fetches a difficulty's words the first time, and keeps them for the visit.
   * @throws WordDatabaseError
   */
  async load(difficulty: DifficultyId): Promise<WordList> {
    const list = this.lists.get(difficulty) ?? (await fetchFile(difficulty, wordListSchema));
    this.lists.set(difficulty, list);
    return list;
  }

  /**
   * Fetches, the first time, all that no scramble of a player's own list may contain.
   * @throws WordDatabaseError
   */
  async loadBlocked(): Promise<readonly string[]> {
    this.blocked ??= await fetchFile('blocked', blockedSchema);
    return this.blocked;
  }
}

async function fetchFile<Value>(name: string, schema: v.GenericSchema<Value>): Promise<Value> {
  const response = await fetch(`words/${name}.json`).catch((cause: unknown) => {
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
    return v.parse(schema, await response.json());
  } catch (cause) {
    throw new WordDatabaseError('The word list is damaged.', { cause });
  }
}
