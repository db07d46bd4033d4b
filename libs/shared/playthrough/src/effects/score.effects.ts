import { inject } from '@angular/core';
import { createEffect } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import type { GameResult } from '@parlour/shared/rules';
import { ScoreDao } from '@parlour/shared/storage';
import { filter, mergeMap } from 'rxjs';
import { messageOf } from '../error-message';
import { GameRegistry } from '../game-registry';
import { ScoreActions } from '../playthrough.actions';

/** Stores each finished game, then fetches the top ten that it belongs to. */
export const recordScore = createEffect(
  (registry = inject(GameRegistry), store = inject(Store), scores = inject(ScoreDao)) => {
    return registry.games$.pipe(
      mergeMap(({ game: { rules }, selectFinished }) =>
        store.select(selectFinished).pipe(
          filter((finished) => finished !== null),
          mergeMap(async ({ id, player, seeding, outcome, record }) => {
            const category = rules.category(record.setup);
            const result: GameResult = {
              id,
              player,
              seeding,
              category,
              finishedAt: Date.now(),
              outcome,
              record,
            };
            try {
              await scores.add(result);
              const standings = await scores.standingsOf(result);
              return ScoreActions.recorded({ game: rules.id, id, standings });
            } catch (error) {
              return ScoreActions.failed({ game: rules.id, id, reason: messageOf(error) });
            }
          }),
        ),
      ),
    );
  },
  { functional: true },
);
