import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { CURRENT_GAME } from '@parlour/arcade/catalogue';
import { Utilities } from '@parlour/arcade/toolbar';
import { Icon } from '@parlour/shared/controls';

/** Goes around a screen of a game that needs the whole window, and leads back to its startup screen. */
@Component({
  selector: 'pl-wide-frame',
  imports: [Icon, RouterLink, Utilities],
  templateUrl: './wide-frame.html',
  styleUrl: './wide-frame.css',
  host: { '[style.--accent]': 'game.accent' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WideFrame {
  readonly heading = input.required<string>();
  /** Whether the startup screen waits beneath, and so is to get its address back whole. */
  readonly isOverStartup = input(false);

  protected readonly game = inject(CURRENT_GAME);
}
