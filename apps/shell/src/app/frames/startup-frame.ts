import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { PlaythroughController } from '@parlour/shared/playthrough';
import { Sheet } from './sheet';
import { StartFailure } from './start-failure';

/** Goes around a game's startup view. Children marked `plOnFailure` join the failure's pop-up. */
@Component({
  selector: 'pl-startup-frame',
  imports: [RouterLink, Sheet, StartFailure],
  templateUrl: './startup-frame.html',
  styleUrl: './notice.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StartupFrame {
  /** The `?seed=` of the address, if it has one. */
  readonly seed = input.required<string | undefined>();

  protected readonly playthrough = inject(PlaythroughController);
}
