import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { PennyPitchState } from '@parlour/penny-pitch/model';
import { PennyBoard } from '../penny-board';

/** The board as the game left it, and how many of the pennies scored. */
@Component({
  selector: 'pl-penny-pitch-final',
  imports: [PennyBoard],
  template: `
    <pl-penny-board [tosses]="state().tosses" />
    <p>{{ scoring() }} of your {{ state().tosses.length }} pennies found a fresh square.</p>
  `,
  styles: `
    :host {
      display: grid;
      gap: 0.75rem;
      justify-items: center;
    }
    pl-penny-board {
      width: 13rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PennyPitchFinal {
  readonly state = input.required<PennyPitchState>();

  protected readonly scoring = computed(
    () => this.state().tosses.filter(({ points }) => points > 0).length,
  );
}
