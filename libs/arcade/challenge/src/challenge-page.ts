import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { CURRENT_GAME, CURRENT_GUIDE } from '@parlour/arcade/catalogue';
import { Sheet, StartStatus, UnderWayNotice } from '@parlour/arcade/frames';
import { PlayerPicker } from '@parlour/arcade/players';
import { Icon, PlayerName } from '@parlour/shared/controls';
import type { ReceivedChallenge } from '@parlour/shared/challenges';
import { PlaythroughController } from '@parlour/shared/playthrough';
import type { Message, Verdict } from '@parlour/shared/rules';
import { describeFault } from '@parlour/shared/wording';

/** Shows who has sent a challenge and how they did, and starts the same game for the receiver. */
@Component({
  selector: 'pl-challenge-page',
  imports: [Icon, PlayerName, PlayerPicker, RouterLink, Sheet, StartStatus, UnderWayNotice],
  templateUrl: './challenge-page.html',
  styleUrl: './challenge-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ChallengePage {
  /** What the link holds, as the route has read it. */
  readonly challenge = input.required<Verdict<ReceivedChallenge, Message>>();

  protected readonly describeFault = describeFault;
  protected readonly game = inject(CURRENT_GAME);
  protected readonly guide = inject(CURRENT_GUIDE);
  protected readonly playthrough = inject(PlaythroughController);

  protected accept({ player, record }: ReceivedChallenge): void {
    const { setup, seed, moves, elapsed } = record;
    this.playthrough.start({ rival: { player, moves, elapsed }, setup, seed });
  }
}
