import type { Injector } from '@angular/core';
import { hasBegun } from '@parlour/shared/rules';
import { SaveDao, ScoreDao } from '@parlour/shared/storage';
import { CATALOGUE } from '../catalogue';

/** What a game's card says of the player's own games. */
export interface Highlight {
  /** The best result with the options that were played last. */
  readonly best: string | null;
  readonly canResume: boolean;
}

/** The highlight of each game, by its id. */
export type ByGame = Partial<Record<string, Highlight>>;

/** Asks storage about every game. One that it cannot answer for has nothing to show. */
export async function readHighlights(injector: Injector): Promise<ByGame> {
  const entries = CATALOGUE.map(async ({ id }): Promise<[string, Highlight]> => {
    const [{ saves }, best] = await Promise.all([
      injector.get(SaveDao).of(id),
      injector
        .get(ScoreDao)
        .bestOfLatest(id)
        .catch(() => null),
    ]);
    return [
      id,
      { best: best?.summary ?? null, canResume: saves.some(({ record }) => hasBegun(record)) },
    ];
  });
  return Object.fromEntries(await Promise.all(entries));
}
