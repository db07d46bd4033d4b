import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { Icon, Shortcut } from '@parlour/shared/controls';

/** Play and pause, a step either way, a slider over the steps, and the speed. */
@Component({
  selector: 'pl-replay-controls',
  imports: [Icon, Shortcut],
  templateUrl: './replay-controls.html',
  styleUrl: './replay-controls.css',
  host: { role: 'group', 'aria-label': $localize`Replay controls` },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReplayControls {
  /** From 0, which is the start, up to `steps`. */
  readonly step = input.required<number>();
  readonly steps = input.required<number>();
  readonly isPlaying = input.required<boolean>();
  readonly speed = input.required<number>();
  readonly toggled = output();
  readonly stepped = output<1 | -1>();
  readonly scrubbed = output<number>();
  readonly speedChosen = output<number>();

  protected readonly words = {
    pause: $localize`Pause`,
    play: $localize`:a recording|:Play`,
    position: (step: number, steps: number) => $localize`Step ${step}:step: of ${steps}:steps:`,
  };
  protected readonly speeds = [0.5, 1, 2, 4];
}
