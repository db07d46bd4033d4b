import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { Router } from '@angular/router';
import { PlaythroughController } from '@parlour/shared/playthrough';
import { Icon, Leaderboard } from '@parlour/shared/ui';
import { Sheet } from './sheet';
import { StartFailure } from './start-failure';

/** Goes around a game's final view: who played, the options, the result and the top ten. */
@Component({
  selector: 'pl-final-frame',
  imports: [Icon, Leaderboard, Sheet, StartFailure],
  templateUrl: './final-frame.html',
  styleUrls: ['./notice.css', './final-frame.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FinalFrame {
  /** The options that were played, in a few words. */
  readonly options = input.required<string>();

  protected readonly playthrough = inject(PlaythroughController);
  protected readonly router = inject(Router);
}
