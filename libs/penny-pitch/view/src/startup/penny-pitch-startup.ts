import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import {
  CENTRE,
  dealFairground,
  HOLE_COST,
  pointsOf,
  type Mode,
  type PennyPitchSetup,
} from '@parlour/penny-pitch/model';
import type { Entry } from '@parlour/shared/rules';
import { ChoiceGroup, StartupForm, type Choice } from '@parlour/shared/ui';
import { countPoints } from '@parlour/shared/wording';
import { PennyBoard } from '../stall/penny-board';
import { Scatter } from '../stall/scatter';
import { RINGS, Stall } from '../stall/stall';
import { MODE_NAMES, RULES, SPECIAL_NAMES } from '../wording';

/** Where pennies lie on the board that is on show. */
const SAMPLE_SQUARES = [3, 6, 18, 20];
const SAMPLE_SEED = 3;

/** Shows the board, and offers the modes with their rules. */
@Component({
  selector: 'pl-penny-pitch-startup',
  imports: [ChoiceGroup, PennyBoard, Scatter, Stall, StartupForm],
  templateUrl: './penny-pitch-startup.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PennyPitchStartup {
  readonly last = input.required<Entry<PennyPitchSetup | null>>();
  readonly started = output<Entry<PennyPitchSetup>>();

  protected readonly centre = CENTRE;
  protected readonly modes: readonly Choice<Mode>[] = [
    {
      value: 'classic',
      label: MODE_NAMES.classic,
      detail: $localize`All by chance`,
      picture: 'die',
    },
    {
      value: 'aim',
      label: MODE_NAMES.aim,
      detail: $localize`Choose a square`,
      picture: 'bullseye',
    },
    {
      value: 'fairground',
      label: MODE_NAMES.fairground,
      detail: $localize`A new board`,
      picture: 'extras/tent',
    },
  ];
  protected readonly sample = SAMPLE_SQUARES.map((square) => ({
    square,
    points: pointsOf(square),
  }));
  protected readonly sign = RINGS.map((ring) => ({
    ...ring,
    detail: countPoints(ring.points),
  }));
  protected readonly fairground = dealFairground(SAMPLE_SEED);
  protected readonly specials = [
    { paint: 'star', name: SPECIAL_NAMES.star, detail: $localize`Adds up its sides` },
    { paint: 'pot', name: SPECIAL_NAMES.pot, detail: $localize`Grows with each miss` },
    {
      paint: 'hole',
      name: SPECIAL_NAMES.hole,
      detail: $localize`Costs ${countPoints(HOLE_COST)}:points:`,
    },
  ];

  protected readonly mode = linkedSignal(() => this.last().options?.mode ?? 'classic');
  protected readonly rules = computed(() => RULES[this.mode()]);

  protected start(): void {
    this.started.emit({ options: { mode: this.mode() } });
  }
}
