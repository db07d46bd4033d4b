import { Injectable } from '@angular/core';
import {
  blockedSchema,
  WordDatabaseError,
  wordListSchema,
  type DifficultyId,
  type WordList,
} from '@parlour/word-scramble/model';
import { defer, firstValueFrom, retry, throwError, timeout, timer } from 'rxjs';
import * as v from 'valibot';

/** How often a fetch that fails is tried again. */
const RETRIES = 2;
/** In milliseconds: the pause before the first of those, and the wait for a server that is silent. */
const [PAUSE, PATIENCE] = [400, 15_000];

const NO_CONNECTION = $localize`The words could not be fetched. Check the connection and try again.`;

/** Reads the word database, which the build writes beside the app as one file a difficulty. */
@Injectable({ providedIn: 'root' })
export class WordDao {
  private readonly lists = new Map<string, Promise<WordList>>();
  private blocked: readonly string[] | null = null;

  /**
   * Fetches a difficulty's words, in English unless told, the first time, and keeps them for the visit.
   * @throws WordDatabaseError
   */
  load(difficulty: DifficultyId, language?: string): Promise<WordList> {
    const name = language ? `${language}/${difficulty}` : difficulty;
    const list = this.lists.get(name) ?? fetchFile(name, wordListSchema);
    this.lists.set(name, list);
    list.catch(() => this.lists.delete(name));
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

function fetchFile<Value>(name: string, schema: v.GenericSchema<Value>): Promise<Value> {
  return firstValueFrom(
    defer(() => fetchOnce(name, schema)).pipe(
      timeout({
        first: PATIENCE,
        with: () => throwError(() => new WordDatabaseError(NO_CONNECTION)),
      }),
      retry({ count: RETRIES, delay: (_, tries) => timer(PAUSE * tries) }),
    ),
  );
}

async function fetchOnce<Value>(name: string, schema: v.GenericSchema<Value>): Promise<Value> {
  const response = await fetch(`words/${name}.json`).catch((cause: unknown) => {
    throw new WordDatabaseError(NO_CONNECTION, { cause });
  });
  if (!response.ok) {
    throw new WordDatabaseError(
      $localize`The words could not be fetched: the server answered ${response.status}:status:.`,
    );
  }
  try {
    return v.parse(schema, await response.json());
  } catch (cause) {
    throw new WordDatabaseError($localize`The word list is damaged.`, { cause });
  }
}
