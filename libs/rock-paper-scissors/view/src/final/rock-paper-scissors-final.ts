import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { tallyOf, type Match, type RivalId } from '@parlour/rock-paper-scissors/model';
import { Icon } from '@parlour/shared/controls';
import { Picture } from '@parlour/shared/ui';
import { Hands } from '../ring/hands';
import { RivalReveal } from '../rivals/rival-reveal';
import { describeVictory, describeWinner } from '../wording';
import { HabitsChart } from './habits-chart';

/** Names the overall winner, shows their last win, and goes over the rounds and the habits, or a rival's. */
@Component({
  selector: 'pl-rock-paper-scissors-final',
  imports: [HabitsChart, Hands, Icon, Picture, RivalReveal],
  templateUrl: './rock-paper-scissors-final.html',
  styleUrl: './rock-paper-scissors-final.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RockPaperScissorsFinal {
  readonly match = input.required<Match>();
  readonly player = input.required<string>();
  readonly rivalChosen = output<RivalId>();

  protected readonly words = {
    won: $localize`:a round|:Won`,
    lost: $localize`:a round|:Lost`,
  };
  protected readonly winner = computed(() => describeWinner(this.match(), this.player()));
  /** A drawn match has no winner, and shows two fists. */
  protected readonly highlight = computed(() => {
    const { player, computer } = tallyOf(this.match());
    if (player === computer) return undefined;
    const side = player > computer ? 'player' : 'computer';
    return this.match().showdowns.findLast(({ decision }) => decision?.winner === side);
  });
  protected readonly rounds = computed(() =>
    this.match().showdowns.flatMap(({ decision, ...hands }) => {
      if (!decision) return [];
      return {
        ...hands,
        isWon: decision.winner === 'player',
        rule: describeVictory(decision.victory),
      };
    }),
  );
}
