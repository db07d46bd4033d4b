import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  input,
  model,
  output,
  viewChildren,
} from '@angular/core';
import {
  chancesAround,
  isCovered,
  prizeOn,
  SQUARE_COUNT,
  stepFrom,
  type PennyPitchState,
  type Place,
} from '@parlour/penny-pitch/model';
import { isDialogOpen } from '@parlour/shared/controls';
import { itemAt } from '@parlour/shared/rules';
import { countPoints } from '@parlour/shared/wording';
import { describePrize, nameOf } from '../wording';

const STEPS: Partial<Record<string, Place>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/**
 * A radio group of the 25 squares, which lies unseen on a board. The arrow keys move through it
 * by row and column, from anywhere on the screen.
 */
@Component({
  selector: 'pl-aim-picker',
  templateUrl: './aim-picker.html',
  styleUrls: ['../stall/over-squares.css', './aim-picker.css'],
  host: {
    role: 'radiogroup',
    'aria-label': $localize`Aim`,
    '(window:keydown)': 'steer($event)',
    '(keydown.enter)': 'confirm($event)',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AimPicker {
  readonly state = input.required<PennyPitchState>();
  readonly aim = model.required<number>();
  /** Enter was pressed on the chosen square. */
  readonly confirmed = output();

  protected readonly squares = computed(() =>
    Array.from({ length: SQUARE_COUNT }, (_, square) => {
      const state = this.state();
      const isTaken = isCovered(state.board, state.tosses, square);
      return {
        label: `${nameOf(square)}, ${isTaken ? $localize`taken` : describePrize(state, square)}`,
        prospects: describeProspects(state, square),
      };
    }),
  );

  private readonly radios = viewChildren<ElementRef<HTMLInputElement>>('radio');

  protected steer(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    const { nativeElement: radio } = itemAt(this.radios(), stepFrom(this.aim(), step));
    if (isDialogOpen(radio)) return;
    // Left to itself, the browser would run through the radios as one line.
    event.preventDefault();
    radio.click();
    radio.focus();
  }

  protected confirm(event: Event): void {
    event.preventDefault();
    if (!(event as KeyboardEvent).repeat) this.confirmed.emit();
  }
}

/** The scatter in words, for a player who cannot see it: "20% for 3 points, 80% for 2 points". */
function describeProspects(state: PennyPitchState, aim: number): string {
  const percents = new Map<number, number>();
  for (const { square, percent } of chancesAround(aim)) {
    const prize = prizeOn(state, square);
    percents.set(prize, (percents.get(prize) ?? 0) + percent);
  }
  return [...percents]
    .sort(([one], [other]) => other - one)
    .map(([prize, percent]) => {
      if (prize < 0) return $localize`${percent}:percent:% for a hole`;
      return prize > 0
        ? $localize`${percent}:percent:% for ${countPoints(prize)}:points:`
        : $localize`${percent}:percent:% for nothing`;
    })
    .join(', ');
}
