import { inject, Injectable, Injector, runInInjectionContext } from '@angular/core';
import type { Action } from '@ngrx/store';
import {
  begin,
  dailySeed,
  headerAt,
  type Owner,
  refuse,
  replay,
  withMovesFirst,
  type PlayedGame,
  type GameHeader,
  type Verdict,
} from '@parlour/shared/rules';
import { CurrentPlayer } from '@parlour/shared/preferences';
import { checkSeed, describeFault, worded, wordsFor } from '@parlour/shared/wording';
import { answersChallenge } from '../challenge/same-challenge';
import { Clock } from '../clock/clock';
import { Dailies } from '../daily/dailies';
import { messageOf } from '../error-message';
import { isUnderWay } from '../playthrough';
import { CURRENT_FEATURE } from '../playthrough.feature';
import { SavedGames } from '../saves/saved-games';
import { randomId, randomSeed } from './entropy';
import { LastEntry } from './last-entry';
import type { GameRequest, OrdinaryRequest } from './request';

/** Works out what comes of a request for a game: the action that starts it, or says why not. */
@Injectable()
export class Starter {
  private readonly game = inject(CURRENT_FEATURE).game;
  private readonly actions = inject(CURRENT_FEATURE).actions;
  private readonly savedGames = inject(SavedGames);
  private readonly dailies = inject(Dailies);
  private readonly current = inject(CurrentPlayer);
  private readonly lastEntry = inject(LastEntry);
  private readonly clock = inject(Clock);
  private readonly injector = inject(Injector);

  /** It never throws. A daily replaces no game, and is never asked about. */
  async answer(request: GameRequest, replaces: PlayedGame | null | 'ask'): Promise<Action> {
    if ('isDaily' in request) return this.daily(request.day);
    const seed = checkSeed(String(request.seed ?? randomSeed()));
    if (!seed.ok) return this.fail(seed.reason);

    if (replaces === 'ask') {
      const saved = await this.gameInTheWayOf(request);
      if (saved) return this.actions.blocked({ obstacle: { kind: 'under-way', request, saved } });
      replaces = null;
    }
    const own = {
      id: randomId(),
      ...this.owner('options' in request ? request.player : undefined),
    };
    if ('rival' in request) {
      const { rival, setup } = request;
      return this.start({ ...own, seeding: 'challenge', rival }, setup, seed.value, replaces);
    }
    if ('moves' in request) {
      const { rules } = this.game;
      const played = replay(rules, {
        ...begin(rules, request.setup, seed.value).record,
        moves: request.moves,
      });
      if (!played.ok) return this.fail(describeFault(played.reason));
      const game = { ...own, seeding: 'fixed', ...played.value } as const;
      return this.actions.started({ game, replaces, now: this.clock.now() });
    }
    const isPersonal = request.seed === undefined && !request.players;
    const setup = await this.deal(
      () => request.options,
      seed.value,
      isPersonal ? own.player : null,
    );
    if (!setup.ok) return this.fail(setup.reason, request);
    const { players } = request;
    if (players) {
      const shared = this.game.rules.sharedBoard?.setupFor(setup.value, players.length);
      const header = headerAt({ matchId: own.id, players, index: 0 });
      return this.start(header, shared ?? setup.value, seed.value, replaces);
    }
    const seeding = request.seed === undefined ? 'random' : 'fixed';
    return this.start({ ...own, seeding }, setup.value, seed.value, replaces);
  }

  private async daily(day: string | undefined): Promise<Action> {
    const own = await this.dailies.tryAt(day);
    if (own === 'spent') return this.fail($localize`You have had your try at this daily.`);
    if ('record' in own)
      return this.actions.restored({ saved: own, recorded: null, isAskedFor: true });
    const seed = dailySeed(own.day);
    const setup = await this.deal(() => this.game.daily(own.day), seed);
    if (!setup.ok) return this.fail(setup.reason);
    return this.start({ ...own, ...this.owner(), seeding: 'daily' }, setup.value, seed, null);
  }

  private owner(typed = this.lastEntry.read(this.game).player): Owner {
    const { id, name } = this.current.player();
    return { playerId: id, player: typed || name };
  }

  /** All ordinary games are of one kind. Each challenge is another, and so is each set of players. */
  private async gameInTheWayOf(
    request: Exclude<GameRequest, { isDaily: true }>,
  ): Promise<PlayedGame | undefined> {
    const { games } = await this.savedGames.load();
    const idsOf = (players: readonly Owner[] = []): string =>
      players
        .map(({ playerId }) => playerId)
        .sort()
        .join();
    return withMovesFirst(games.filter(isUnderWay)).find((game) =>
      'rival' in request
        ? answersChallenge(game, request)
        : !game.day &&
          !game.rival &&
          idsOf(game.seat?.players) === idsOf('players' in request ? request.players : []),
    );
  }

  private async deal(
    getOptions: () => unknown,
    seed: number,
    player: string | null = null,
  ): Promise<Verdict<unknown>> {
    try {
      const options = await runInInjectionContext(this.injector, getOptions);
      const fetching = runInInjectionContext(this.injector, () =>
        this.game.fetchContent?.(options, player),
      );
      const dealt = this.game.dealer.deal(options, seed, await fetching);
      return worded(dealt, this.game.describeRefusal ?? wordsFor({}));
    } catch (error) {
      return refuse(messageOf(error));
    }
  }

  private start(
    header: GameHeader,
    setup: unknown,
    seed: number,
    replaces: PlayedGame | null,
  ): Action {
    const game = { ...header, ...begin(this.game.rules, setup, seed) };
    return this.actions.started({ game, replaces, now: this.clock.now() });
  }

  private fail(reason: string, request?: OrdinaryRequest): Action {
    return this.actions.blocked({
      obstacle: { kind: 'failed', reason, ...(request && { request }) },
    });
  }
}
