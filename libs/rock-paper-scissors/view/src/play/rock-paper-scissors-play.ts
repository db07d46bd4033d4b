import { ChangeDetectionStrategy, Component, computed, input, output, signal } from '@angular/core';
import {
  roundsToPlay,
  tallyOf,
  VARIANTS,
  type Envelopes,
  type Match,
  type Throw,
} from '@parlour/rock-paper-scissors/model';
import { countRounds } from '@parlour/rock-paper-scissors/wording';
import { Cue, type CueName } from '@parlour/shared/controls';
import { EndBanner } from '@parlour/shared/ui';
import { sentences } from '@parlour/shared/wording';
import { EnvelopeTray } from '../envelope/envelope-tray';
import { freshnessOf } from '../ring/freshness';
import { Hands } from '../ring/hands';
import { Scoreboard } from '../ring/scoreboard';
import { opponentOf, speechOf, theOpponentOf } from '../rivals/cast';
import { RivalCorner } from '../rivals/rival-corner';
import { describeFormat, describeVictory, describeWinner, nameOf } from '../wording';
import { ThrowForm } from './throw-form';

/** The tally, the hands, the envelopes and the player's pick. It never sees the next throw. */
@Component({
  selector: 'pl-rock-paper-scissors-play',
  imports: [Cue, EndBanner, EnvelopeTray, Hands, RivalCorner, Scoreboard, ThrowForm],
  templateUrl: './rock-paper-scissors-play.html',
  styleUrl: './rock-paper-scissors-play.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RockPaperScissorsPlay {
  readonly match = input.required<Match>();
  readonly player = input.required<string>();
  readonly envelopes = input.required<Envelopes>();
  /** 1, 2 or 3 during the count, and 0 otherwise. */
  readonly beat = input.required<number>();
  readonly thrown = output<Throw>();

  protected readonly words = {
    score: (score: string) => $localize`The score is ${score}:score:.`,
  };
  protected readonly isPickMissed = signal(false);
  protected readonly tally = computed(() => tallyOf(this.match()));
  protected readonly roundsToPlay = computed(() => roundsToPlay(this.match()));
  protected readonly winner = computed(() => describeWinner(this.match(), this.player()));
  protected readonly showdown = computed(() =>
    this.beat() > 0 ? undefined : this.match().showdowns.at(-1),
  );
  protected readonly throws = computed(() => VARIANTS[this.match().setup.variant].throws);
  protected readonly isFresh = freshnessOf(this.match);
  protected readonly commentary = computed(() => {
    const showdown = this.showdown();
    if (this.beat() > 0) return $localize`One, two, three…`;
    if (this.isPickMissed()) return $localize`Pick a throw first.`;
    if (!showdown) return $localize`Pick your throw.`;
    if (!showdown.decision)
      return $localize`Both threw ${nameOf(showdown.player)}:name:. A tie! Throw again.`;
    const { winner, victory } = showdown.decision;
    const name = winner === 'player' ? this.player() : theOpponentOf(this.match().setup);
    return $localize`${name}:name: wins the round: ${describeVictory(victory)}:victory:.`;
  });
  /** What the scoreboard shows, for those who hear the game. */
  protected readonly standing = computed(() => {
    const { player, computer } = this.tally();
    const tally = $localize`${this.player()}:player: ${player}:player2:, ${this.match().setup.rival ? opponentOf(this.match().setup) : $localize`computer`}:opponent: ${computer}:computer:.`;
    if (this.roundsToPlay() === 0) return tally;
    return this.match().setup.format === 'rounds'
      ? $localize`${tally}:tally: ${countRounds(this.roundsToPlay())}:rounds: to go.`
      : `${tally} ${describeFormat(this.match().setup)}.`;
  });
  /** What a rival threw and has to say, likewise. */
  protected readonly remark = computed(() => {
    const [{ setup }, showdown] = [this.match(), this.showdown()];
    if (!setup.rival || this.beat() > 0) return '';
    const [name, speech] = [
      opponentOf(setup),
      this.roundsToPlay() > 0 ? speechOf(this.match()) : null,
    ];
    return sentences(
      showdown?.decision
        ? $localize`${name}:name: threw ${nameOf(showdown.computer)}:hand:.`
        : null,
      speech && $localize`${name}:name: says: ${speech}:speech:`,
    );
  });

  /** The last round is silent here, because the end of a game has a sound of its own. */
  protected readonly cue = computed((): CueName | null => {
    if (this.beat() > 0) return 'tap';
    const showdown = this.showdown();
    if (!showdown || this.roundsToPlay() === 0) return null;
    if (!showdown.decision) return 'even';
    return showdown.decision.winner === 'player' ? 'good' : 'bad';
  });

  protected throw(pick: Throw | null): void {
    this.isPickMissed.set(!pick);
    if (pick) this.thrown.emit(pick);
  }
}
