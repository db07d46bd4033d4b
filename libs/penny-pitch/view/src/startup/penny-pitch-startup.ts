import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import { pointsOf, type PennyPitchSetup } from '@parlour/penny-pitch/model';
import { counted, GUEST, parseName, type Entry } from '@parlour/shared/rules';
import { StartupForm, TextField } from '@parlour/shared/ui';
import { pennyPitchGuide } from '../guide';
import { PennyBoard } from '../stall/penny-board';
import { RINGS, Stall } from '../stall/stall';

/** Where pennies lie on the board that is on show. */
const SAMPLE_SQUARES = [3, 6, 18, 20];

/** Shows the board and the rules, and lets the player say who is playing. */
@Component({
  selector: 'pl-penny-pitch-startup',
  imports: [PennyBoard, Stall, StartupForm, TextField],
  templateUrl: './penny-pitch-startup.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PennyPitchStartup {
  readonly last = input.required<Entry<unknown>>();
  readonly started = output<Entry<PennyPitchSetup>>();

  protected readonly guest = GUEST;
  protected readonly rules = pennyPitchGuide.rules;
  protected readonly sample = SAMPLE_SQUARES.map((square) => ({
    square,
    points: pointsOf(square),
  }));
  protected readonly sign = RINGS.map((ring) => ({
    ...ring,
    detail: counted(ring.points, 'point'),
  }));
  /** Who is playing, as it has been typed so far. */
  readonly nameText = linkedSignal(() => this.last().player);
  protected readonly name = computed(() => parseName(this.nameText(), GUEST));

  protected start(): void {
    const name = this.name();
    if (name.ok) this.started.emit({ player: name.value, options: { mode: 'classic' } });
  }
}
