import { computed, inject, type Signal } from '@angular/core';
import { Store } from '@ngrx/store';
import {
  begin,
  hasBegun,
  namesIn,
  nextTurnOf,
  type Entry,
  type PlayedGame,
} from '@parlour/shared/rules';
import { nameOfPlayer } from '@parlour/shared/wording';
import { Clock } from './clock/clock';
import type { Game, GameTypes } from './game';
import { isUnderWay, playthroughOf, type GameSoFar, type Playthrough } from './playthrough';
import type { PlaythroughActions } from './playthrough.actions';
import type { PlaythroughFeature } from './playthrough.feature';
import type { Slice } from './playthrough.reducer';
import { LastEntry } from './start/last-entry';
import { requestLike, type GameRequest } from './start/request';

/**
 * What every game's screens can see and do, as signals and methods over the store.
 * It holds no state, so a game's own controller makes a typed one for itself.
 */
export class PlaythroughController<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly current = computed(() => this.slice().current);
  readonly finished = computed(() => this.slice().finished);
  readonly standings = computed(() => this.slice().standings);
  readonly obstacle = computed(() => this.slice().obstacle);
  /** Who plays the current game: one name, or everyone in its match. */
  readonly names = computed(() => {
    const current = this.current();
    return current ? namesIn(current).map(nameOfPlayer) : [];
  });
  /** Whether the current game is a round in a room, which cannot be given up or started again. */
  readonly isInRoom = computed(() => this.current()?.seeding === 'room');
  /** Whether giving up the current game would lose moves, a match, or the one try at a daily. */
  readonly hasProgress = computed(() => {
    const current = this.current();
    return (
      isUnderWay(current) && Boolean(current?.day ?? current?.seat ?? current?.record.moves.length)
    );
  });

  private readonly store = inject(Store);
  private readonly clock = inject(Clock);
  private readonly entries = inject(LastEntry);
  private readonly actions: PlaythroughActions<T>;
  private readonly slice: Signal<Slice<T>>;

  constructor({ game, actions, selectSlice }: PlaythroughFeature<T>) {
    this.game = game;
    this.actions = actions;
    this.slice = this.store.selectSignal(selectSlice);
  }

  /** The player's name or initials and their last options, as of now and of each change of player. */
  lastEntry(): Signal<Required<Entry<T['options'] | null>>> {
    return computed(() => this.entries.read(this.game), {
      // A form that would be filled in just the same keeps what has been chosen on it.
      equal: (one, other) => JSON.stringify(one) === JSON.stringify(other),
    });
  }

  /**
   * Asks for a game, which once dealt gives up the one that it `replaces`. By default that is the
   * game on the play screen, so that screen must have asked. Elsewhere, or after a daily or a
   * challenge, a saved game of the same kind becomes an `obstacle`.
   */
  start(request: GameRequest<T>, replaces: PlayedGame | null | 'ask' = this.gameOnScreen()): void {
    if (this.slice().isOnScreen && this.isInRoom()) {
      const reason = $localize`In a room you get one go at each round.`;
      this.store.dispatch(this.actions.blocked({ obstacle: { kind: 'failed', reason } }));
      return;
    }
    this.store.dispatch(this.actions.requested({ request, replaces }));
  }

  /** Starts afresh with the players and options of a playthrough. */
  playAgain(like: Playthrough<T> | null = this.current()): void {
    if (like) this.start(requestLike(this.game, like));
  }

  /** Hands the deal of a game that has ended to the next player of its match. False if there is none. */
  passOn(ended: Playthrough<T>): boolean {
    const { rules } = this.game;
    const next = nextTurnOf(rules, ended);
    if (!next) return false;
    const dealt = { ...next, ...begin(rules, ended.record.setup, ended.record.seed) };
    const saved = playthroughOf(this.game, dealt, 'saved', this.clock.now());
    this.store.dispatch(this.actions.restored({ saved, recorded: null, isAskedFor: true }));
    return true;
  }

  /** Puts in play a game that is kept elsewhere, such as a room's, or with null puts that away. */
  takeUp(game: GameSoFar<T> | null): void {
    const id = this.current()?.id ?? '';
    if (game) {
      const saved = playthroughOf(
        this.game,
        game,
        hasBegun(game.record) ? 'saved' : 'dealt',
        this.clock.now(),
      );
      this.store.dispatch(this.actions.restored({ saved, recorded: null }));
    } else if (this.isInRoom()) {
      this.store.dispatch(this.actions.overtaken({ id, isGivenUp: true }));
    }
  }

  /** Drops the game that was asked for, and its `obstacle`. */
  cancelStart(): void {
    this.store.dispatch(this.actions.cancelled());
  }

  /** Offers a move to the rules, stamped with the present time. */
  move(move: T['move']): void {
    this.store.dispatch(this.actions.moved({ move, now: this.clock.now() }));
  }

  /** Stops the clock of a timed game. */
  pause(): void {
    this.store.dispatch(this.actions.paused({ now: this.clock.now() }));
  }

  /** Starts the clock of a game that is paused or ready. */
  resume(): void {
    this.store.dispatch(this.actions.resumed({ now: this.clock.now() }));
  }

  /** Throws the current game away, and records nothing. */
  giveUp(): void {
    const game = this.current();
    this.cancelStart();
    if (game) this.store.dispatch(this.actions.gaveUp({ game }));
  }

  /** Says that the play screen is open, and holds a running game while its board is covered. */
  showBoard({ isCovered = false } = {}): void {
    this.store.dispatch(this.actions.boardShown({ isCovered, now: this.clock.now() }));
  }

  /** Says that a screen has closed, so that a game still being dealt for it is dropped. */
  leave(): void {
    this.store.dispatch(this.actions.left());
  }

  private gameOnScreen(): PlayedGame | null | 'ask' {
    const { current, isOnScreen } = this.slice();
    const isSpecial = Boolean(current?.day ?? current?.rival ?? current?.seat);
    return isOnScreen && !(isSpecial && current?.outcome) ? current : 'ask';
  }
}
