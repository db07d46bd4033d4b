import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { CURRENT_GAME, Poster, Seafront } from '@parlour/arcade/catalogue';
import { Utilities } from '@parlour/arcade/toolbar';
import { Icon } from '@parlour/shared/controls';

/** The page of the startup and final screens: a ticket, whose stub is in the game's colour. */
@Component({
  selector: 'pl-sheet',
  imports: [Icon, Poster, RouterLink, Seafront, Utilities],
  templateUrl: './sheet.html',
  styleUrl: './sheet.css',
  host: { '[style.--accent]': 'game.accent' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Sheet {
  /** Off on the Scores screen itself. */
  readonly linksToScores = input(true);

  protected readonly game = inject(CURRENT_GAME);
}
