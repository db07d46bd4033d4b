import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import {
  lastAim,
  tossesLeft,
  totalOf,
  turnOf,
  type PennyPitchMove,
  type PennyPitchState,
} from '@parlour/penny-pitch/model';
import { Cue, Icon, Shortcut, type CueName } from '@parlour/shared/controls';
import { Renew } from '@parlour/shared/ui';
import { PennyBoard } from '../stall/penny-board';
import { Scatter } from '../stall/scatter';
import { describeToss } from '../wording';
import { AimPicker } from './aim-picker';
import { Scoreboard } from './scoreboard';

/** The board, the total, the tosses left, what became of the latest penny, and any aim. */
@Component({
  selector: 'pl-penny-pitch-play',
  imports: [AimPicker, Cue, Icon, PennyBoard, Renew, Scatter, Scoreboard, Shortcut],
  templateUrl: './penny-pitch-play.html',
  styleUrls: ['./layout.css', './penny-pitch-play.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PennyPitchPlay {
  readonly state = input.required<PennyPitchState>();
  /** Everyone who shares the board, in a match. */
  readonly names = input<readonly string[]>([]);
  readonly tossed = output<PennyPitchMove>();
  readonly wasReset = output();

  /** As long as `--flight` in the board's styles. */
  protected readonly flightSeconds = 0.5;
  /** The tosses that a resumed game came with, of which a reset leaves none. */
  protected readonly settled = linkedSignal<number, number>({
    source: () => this.state().tosses.length,
    computation: (tosses, previous) => Math.min(tosses, previous?.value ?? tosses),
  });
  protected readonly isAimed = computed(() => this.state().mode !== 'classic');
  /** The chosen square. A toss leaves it alone; a resumed or fresh game takes it from its moves. */
  protected readonly aim = linkedSignal<PennyPitchState, number>({
    source: this.state,
    computation: (state, previous) =>
      previous && state.tosses.length > previous.source.tosses.length
        ? previous.value
        : lastAim(state),
  });
  protected readonly total = computed(() => totalOf(this.state()));
  protected readonly left = computed(() => tossesLeft(this.state()));
  protected readonly turn = computed(() => turnOf(this.state()));
  protected readonly latest = computed(() => this.state().tosses.at(-1));
  protected readonly commentary = computed(() => {
    if (this.latest()) return describeToss(this.state());
    return this.isAimed()
      ? $localize`Choose a square, then toss your first penny.`
      : $localize`Toss your first penny.`;
  });
  protected readonly cue = computed((): CueName | null => {
    const latest = this.latest();
    if (!latest) return null;
    return latest.points > 0 ? 'coin' : 'bad';
  });

  protected toss(): void {
    this.tossed.emit(this.isAimed() ? { aim: this.aim() } : 'toss');
  }
}
