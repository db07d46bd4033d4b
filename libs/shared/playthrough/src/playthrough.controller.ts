import { computed, inject, type Signal } from '@angular/core';
import { Store } from '@ngrx/store';
import {
  parseSeed,
  type Entry,
  type GameRecord,
  type GameRules,
  type Rival,
  type Standing,
  type Verdict,
} from '@parlour/shared/rules';
import { first, firstValueFrom } from 'rxjs';
import * as v from 'valibot';
import { Clock } from './clock';
import { Dailies } from './daily/dailies';
import type { GameRequest, StartFailure } from './game';
import { LastEntry } from './last-entry';
import type { Playthrough } from './playthrough';
import { DealerActions, PlayerActions } from './playthrough.actions';
import type { GameHandle } from './playthrough.feature';
import { canResume, unrecordedOf, type Finished } from './playthrough.slice';

/**
 * What every game's screens can see and do, as signals and methods over the store.
 * It holds no state, so a game's own controller makes a typed one for itself.
 */
export class PlaythroughController<
  Options = unknown,
  Setup extends Options = Options,
  State = unknown,
  Move = unknown,
> {
  private readonly store = inject(Store);
  private readonly clock = inject(Clock);
  private readonly entries = inject(LastEntry);
  private readonly dailies = inject(Dailies);

  /** The id of the game's rules. */
  readonly game: string;
  readonly rules: GameRules<Setup, State, Move>;
  /** What the game asks of a player. */
  readonly signedWith: 'name' | 'initials';
  readonly current: Signal<Playthrough<Setup, State, Move> | null>;
  readonly finished: Signal<Finished<Setup, State, Move> | null>;
  readonly standings: Signal<Verdict<Standing[]> | null>;
  readonly failure: Signal<StartFailure<Options> | null>;
  /** Whether the current game has gone on in another tab. */
  readonly isStale: Signal<boolean>;

  /** Whether the current game has a clock, and so can be paused. */
  readonly isTimed = computed(() => {
    const current = this.current();
    return current !== null && this.handle.game.clock(current.record.setup) !== 'none';
  });

  /** Whether giving up the current game would lose moves that no score has recorded. */
  readonly hasProgress = computed(() => Boolean(this.unrecorded()?.record.moves.length));
  /** Whether there is a game to go back to: one with moves made, or time on its clock. */
  readonly canResume: Signal<boolean>;

  /** Whether the current game is today's daily, which starting another does not give up. */
  readonly isOnTodaysDaily = computed(() => this.current()?.day === this.dailies.today().day);

  private readonly isOnScreen: Signal<boolean>;
  private readonly unrecorded: Signal<Playthrough<Setup, State, Move> | null>;

  constructor(private readonly handle: GameHandle<Options, Setup, State, Move>) {
    const slice = this.store.selectSignal(handle.selectSlice);
    this.game = handle.game.rules.id;
    this.rules = handle.game.rules;
    this.signedWith = handle.game.signedWith;
    this.isOnScreen = computed(() => slice().isOnScreen);
    this.current = computed(() => slice().current);
    this.finished = computed(() => slice().finished);
    this.standings = computed(() => slice().standings);
    this.failure = computed(() => slice().failure);
    this.isStale = computed(() => slice().isStale);
    this.canResume = computed(() => canResume(slice()));
    this.unrecorded = computed(() => unrecordedOf(slice()));
  }

  /**
   * Says that the player has come to this game, so that a saved one is brought back.
   * A reload of the play or final screen brings back what it showed, even a game that has ended.
   */
  arrive({ isReload = false } = {}): void {
    this.store.dispatch(PlayerActions.arrived({ game: this.game, isReload }));
  }

  /** Resolves once a saved game has been brought back, or it is known that there is none. */
  async whenRestored(): Promise<void> {
    const slice$ = this.store.select(this.handle.selectSlice);
    await firstValueFrom(slice$.pipe(first(({ isRestoring }) => !isRestoring)));
  }

  /** Says that the play screen has opened. Until `leave`, no other tab can give its game up. */
  sitDown(): void {
    this.store.dispatch(PlayerActions.satDown({ game: this.game }));
  }

  /** Takes up a stale game from where the other tab has brought it. */
  claim(): void {
    const id = this.current()?.id;
    if (id) this.store.dispatch(PlayerActions.claimed({ game: this.game, id }));
  }

  /** Who played last, and the options of this game's last start. */
  lastEntry(): Entry<Options | null> {
    return this.entries.read(this.handle.game);
  }

  /** Reads a name or initials as they were typed, by the game's own rule. */
  sign(text: string): Verdict<string> {
    return this.handle.game.sign(text);
  }

  /** Why a game with this setup cannot be a challenge, or null if it can. */
  whyNoChallenge(setup: Setup): string | null {
    return this.handle.game.whyNoChallenge?.(setup) ?? null;
  }

  /** Makes the next startup screen open on its defaults. */
  forgetOptions(): void {
    this.entries.forgetOptions(this.game);
  }

  /**
   * Asks for a new game. `seedText` fixes its seed, and is refused if it is not a seed.
   * The current game is given up, unless the player has had no chance to agree to that.
   */
  start(
    { player, options }: Entry<Options>,
    seedText?: string,
    { keepsCurrent = false } = {},
  ): void {
    const seed = seedText === undefined ? null : parseSeed(seedText);
    if (seed?.ok === false) {
      this.store.dispatch(
        DealerActions.failed({ game: this.game, failure: { reason: seed.reason, request: null } }),
      );
      return;
    }
    this.request({ player, options, seed: seed?.value ?? null }, keepsCurrent);
  }

  /** Asks for today's daily: a new one, or the one that is under way. */
  startDaily(player: string): void {
    this.dailies.readDate();
    this.store.dispatch(
      PlayerActions.dailyRequested({ game: this.game, player, ...this.givenUp() }),
    );
  }

  /** Asks for the very game that a rival played. */
  takeOn(
    rival: Rival,
    { setup, seed }: Pick<GameRecord<Setup>, 'setup' | 'seed'>,
    player: string,
    { keepsCurrent = false } = {},
  ): void {
    this.request({ player, options: setup, seed, rival }, keepsCurrent);
  }

  /**
   * Starts afresh with the player and options of a playthrough. A fixed seed stays, and so does a
   * challenge. A daily leads to an ordinary game once its try is spent.
   */
  playAgain(like: Playthrough<Setup> | null = this.current()): void {
    if (!like) return;
    const { player, seeding, rival, record, outcome } = like;
    const keepsCurrent = like.id !== this.current()?.id;
    if (rival) {
      this.takeOn(rival, record, player, { keepsCurrent });
    } else if (seeding === 'daily' && record.moves.length === 0 && !outcome) {
      this.startDaily(player);
    } else {
      const options = v.parse(this.handle.game.optionsSchema, record.setup);
      this.request(
        { player, options, seed: seeding === 'fixed' ? record.seed : null },
        keepsCurrent,
      );
    }
  }

  /** Offers a move to the rules, stamped with the present time. */
  play(move: Move): void {
    this.store.dispatch(PlayerActions.moved({ game: this.game, move, now: this.clock.now() }));
  }

  /** Stops the clock of a timed game. */
  pause(): void {
    this.store.dispatch(PlayerActions.interrupted({ now: this.clock.now() }));
  }

  /** Starts the clock of a game that is paused or ready. */
  resume(): void {
    this.store.dispatch(PlayerActions.resumed({ game: this.game, now: this.clock.now() }));
  }

  /** Goes on from a game that has ended, which records it if its end did not. */
  continue(): void {
    this.store.dispatch(PlayerActions.continued({ game: this.game }));
  }

  /** Throws the current game away, and records nothing. */
  abandon(): void {
    this.store.dispatch(PlayerActions.abandoned({ game: this.game }));
  }

  /** Says that a screen has closed, so that a game still being dealt for it is dropped. */
  leave(): void {
    this.store.dispatch(PlayerActions.left({ game: this.game }));
  }

  /** Clears `failure` once the player has read it. */
  dismissFailure(): void {
    this.store.dispatch(PlayerActions.failureDismissed({ game: this.game }));
  }

  private request(request: GameRequest<Options>, keepsCurrent: boolean): void {
    const givenUp = keepsCurrent ? {} : this.givenUp();
    this.store.dispatch(PlayerActions.gameRequested({ game: this.game, request, ...givenUp }));
  }

  /** What a new game replaces. Today's daily can be given up only on its own play screen. */
  private givenUp(): { replaces?: string } {
    const id = this.current()?.id;
    return id && (this.isOnScreen() || !this.isOnTodaysDaily()) ? { replaces: id } : {};
  }
}
