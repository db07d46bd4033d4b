import { ChangeDetectionStrategy, Component, computed, input, output, signal } from '@angular/core';
import {
  FORMATS,
  roundsToPlay,
  tallyOf,
  VARIANTS,
  type Match,
  type Throw,
} from '@parlour/rock-paper-scissors/model';
import { ChoiceGroup, EndBanner, Stat, type Choice } from '@parlour/shared/ui';
import { describeVictory, describeWinner, nameOf } from '../wording';
import { Hands } from './hands';

/** Both parties and their wins, the hands, and the player's pick. It never sees the next throw. */
@Component({
  selector: 'pl-rock-paper-scissors-play',
  imports: [ChoiceGroup, EndBanner, Hands, Stat],
  templateUrl: './rock-paper-scissors-play.html',
  styleUrl: './rock-paper-scissors-play.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RockPaperScissorsPlay {
  readonly match = input.required<Match>();
  readonly player = input.required<string>();
  /** 1, 2 or 3 during the count, and 0 otherwise. */
  readonly beat = input.required<number>();
  readonly thrown = output<Throw>();
  readonly continued = output();

  protected readonly pick = signal<Throw | null>(null);
  protected readonly isPickMissed = signal(false);
  protected readonly tally = computed(() => tallyOf(this.match()));
  protected readonly roundsToPlay = computed(() => roundsToPlay(this.match()));
  protected readonly winner = computed(() => describeWinner(this.match(), this.player()));
  protected readonly showdown = computed(() =>
    this.beat() > 0 ? undefined : this.match().showdowns.at(-1),
  );
  protected readonly format = computed(() => {
    const { format, length } = this.match().setup;
    return FORMATS[format].describe(length);
  });
  protected readonly choices = computed((): Choice<Throw | null>[] =>
    VARIANTS[this.match().setup.variant].throws.map((value) => ({
      value,
      label: nameOf(value),
      picture: value,
    })),
  );
  protected readonly commentary = computed(() => {
    const showdown = this.showdown();
    if (this.beat() > 0) return 'One, two, three…';
    if (this.isPickMissed() && !this.pick()) return 'Pick a throw first.';
    if (!showdown) return 'Pick your throw.';
    if (!showdown.decision) return `Both threw ${nameOf(showdown.player)}: a tie, so throw again.`;
    const { winner, victory } = showdown.decision;
    const name = winner === 'player' ? this.player() : 'The computer';
    return `${name} wins the round: ${describeVictory(victory)}.`;
  });

  protected submit(event: Event): void {
    event.preventDefault();
    if (this.beat() > 0) return;
    const pick = this.pick();
    if (pick) this.thrown.emit(pick);
    else this.isPickMissed.set(true);
  }
}
