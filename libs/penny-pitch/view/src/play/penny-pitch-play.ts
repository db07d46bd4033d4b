import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import { tossesLeft, totalOf, type PennyPitchState } from '@parlour/penny-pitch/model';
import { Cue, Icon, Renew, Shortcut, type CueName } from '@parlour/shared/ui';
import { PennyBoard } from '../stall/penny-board';
import { describeToss } from '../wording';
import { Scoreboard } from './scoreboard';

/** The board, the total, the tosses left, and what became of the latest penny. */
@Component({
  selector: 'pl-penny-pitch-play',
  imports: [Cue, Icon, PennyBoard, Renew, Scoreboard, Shortcut],
  templateUrl: './penny-pitch-play.html',
  styleUrl: './penny-pitch-play.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PennyPitchPlay {
  readonly state = input.required<PennyPitchState>();
  readonly tossed = output();
  readonly wasReset = output();

  /** As long as `--flight` in the board's styles. */
  protected readonly flightSeconds = 0.5;
  /** The tosses that a resumed game came with, of which a reset leaves none. */
  protected readonly settled = linkedSignal<number, number>({
    source: () => this.state().tosses.length,
    computation: (tosses, previous) => Math.min(tosses, previous?.value ?? tosses),
  });
  protected readonly total = computed(() => totalOf(this.state()));
  protected readonly left = computed(() => tossesLeft(this.state()));
  protected readonly latest = computed(() => this.state().tosses.at(-1));
  protected readonly commentary = computed(() => {
    const latest = this.latest();
    return latest ? describeToss(latest) : 'Toss your first penny.';
  });
  protected readonly cue = computed((): CueName | null => {
    const latest = this.latest();
    if (!latest) return null;
    return latest.points > 0 ? 'coin' : 'bad';
  });
}
