import { inject, Injectable } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { NavigationEnd, Router } from '@angular/router';
import { hasBegun } from '@parlour/shared/rules';
import { Changes, SaveDao, ScoreDao } from '@parlour/shared/storage';
import { distinctUntilChanged, EMPTY, filter, map, startWith, switchMap } from 'rxjs';
import { CATALOGUE } from '../catalogue';

/** What a game's card says of the player's own games. */
export interface Highlight {
  /** The best result with the options that were played last. */
  readonly best: string | null;
  readonly canResume: boolean;
}

type ByGame = Partial<Record<string, Highlight>>;

/** Keeps the home screen's cards up to date with storage, for as long as that screen is shown. */
@Injectable({ providedIn: 'root' })
export class Highlights {
  private readonly router = inject(Router);
  private readonly changes = inject(Changes);
  private readonly saves = inject(SaveDao);
  private readonly scores = inject(ScoreDao);

  /** Empty until storage has answered. */
  readonly byGame = toSignal(
    this.router.events.pipe(
      filter((event) => event instanceof NavigationEnd),
      map(({ urlAfterRedirects }) => /^\/($|[?#])/.test(urlAfterRedirects)),
      startWith(true),
      distinctUntilChanged(),
      switchMap((isHome) => (isHome ? this.changes.all$.pipe(startWith(null)) : EMPTY)),
      switchMap(() => this.readAll()),
    ),
    { initialValue: {} },
  );

  private async readAll(): Promise<ByGame> {
    const entries = CATALOGUE.map(async ({ id }) => [id, await this.read(id)] as const);
    return Object.fromEntries(await Promise.all(entries));
  }

  private async read(game: string): Promise<Highlight> {
    const [{ saves }, best] = await Promise.all([
      this.saves.of(game),
      this.scores.bestOfLatest(game).catch(() => null),
    ]);
    return { best: best?.summary ?? null, canResume: saves.some(({ record }) => hasBegun(record)) };
  }
}
