import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Icon } from '@parlour/shared/ui';
import { CURRENT_GAME } from '../catalogue';
import { Poster } from '../home/poster';

/** The page of the startup and final screens: a banner in the game's colour, and a card below. */
@Component({
  selector: 'pl-sheet',
  imports: [Icon, Poster, RouterLink],
  templateUrl: './sheet.html',
  styleUrl: './sheet.css',
  host: { '[style.--accent]': 'game.accent' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Sheet {
  protected readonly game = inject(CURRENT_GAME);
}
