import { Directive, input, linkedSignal, output } from '@angular/core';
import {
  goalOf,
  isAmong,
  stepToward,
  type Cell,
  type Direction,
  type MonkeyBananaState,
} from '@parlour/monkey-banana/model';
import type { Message, Outcome } from '@parlour/shared/rules';
import type { Tap } from './tap-mark';

/** What both play screens take and give: the game as it stands, and the player's steering. */
@Directive()
export abstract class Steering<State extends MonkeyBananaState> {
  readonly state = input.required<State>();
  readonly outcome = input.required<Outcome | null>();
  readonly refusal = input.required<{ readonly reason: Message } | null>();
  /** Whether to show the arrows even on a touch screen. */
  readonly hasPad = input(false);

  /** "Play" was pressed, or once the game is going "Restart". */
  readonly playPressed = output();
  readonly pressed = output<Direction>();
  readonly lifted = output<Direction>();
  readonly walked = output<Cell>();

  /** The latest tap, until the monkey gets there or the game ends. */
  protected readonly tap = linkedSignal<State, Tap | null>({
    source: this.state,
    computation: (state, { value: tap } = { source: state, value: null }) =>
      tap && !tap.isBarred && stepToward(state, tap.goal) ? tap : null,
  });

  protected walkTo(cell: Cell): void {
    const state = this.state();
    const goal = goalOf(state, cell);
    this.tap.set({
      goal,
      isBarred: !stepToward(state, goal) && !isAmong([goal], state.monkey.cell),
    });
    this.walked.emit(goal);
  }
}
