import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Router } from '@angular/router';
import { PlayerName } from '@parlour/shared/controls';
import { PlaythroughController, SavedGames } from '@parlour/shared/playthrough';
import type { PlayedGame } from '@parlour/shared/rules';
import { Dialog } from '@parlour/shared/ui';
import { SavedGame } from './saved-game';

/**
 * Tells why a game that was asked for has not come: it is on its way, another is under way, or it
 * could not be dealt. The screen may add buttons to that last message.
 */
@Component({
  selector: 'pl-start-status',
  imports: [Dialog, PlayerName, SavedGame],
  templateUrl: './start-status.html',
  styleUrl: './start-status.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StartStatus {
  protected readonly playthrough = inject(PlaythroughController);
  private readonly savedGames = inject(SavedGames);
  private readonly router = inject(Router);

  protected async resume({ id, record }: PlayedGame): Promise<void> {
    this.playthrough.cancelStart();
    if (await this.savedGames.open(id)) await this.router.navigate([record.game, 'play']);
  }
}
