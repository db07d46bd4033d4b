import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Icon } from '@parlour/shared/ui';
import { CURRENT_GAME } from '../catalogue';
import { Poster } from '../home/poster';
import { Seafront } from '../home/seafront';
import { Utilities } from '../utilities/utilities';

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
