import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Router } from '@angular/router';
import { PlaythroughController } from '@parlour/shared/playthrough';
import { Icon, Leaderboard } from '@parlour/shared/ui';
import { CURRENT_GUIDE } from './current-guide';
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
  protected readonly guide = inject(CURRENT_GUIDE);
  protected readonly playthrough = inject(PlaythroughController);
  protected readonly router = inject(Router);
}
