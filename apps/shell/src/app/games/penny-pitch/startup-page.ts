import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { DailyButton, StartupFrame } from '@parlour/arcade/frames';
import { PennyPitchController } from '@parlour/penny-pitch/controller';
import { PennyPitchStartup } from '@parlour/penny-pitch/view';

/** Joins Penny Pitch's startup view to its controller. */
@Component({
  selector: 'pl-penny-pitch-startup-page',
  imports: [DailyButton, PennyPitchStartup, RouterLink, StartupFrame],
  templateUrl: './startup-page.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StartupPage {
  protected readonly last = inject(PennyPitchController).playthrough.lastEntry();
}
