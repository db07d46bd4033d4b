import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { challengeLink } from '@parlour/shared/challenges';
import type { GameRules, PlayedGame } from '@parlour/shared/rules';
import { ShareLink } from '@parlour/shared/share';
import { Dialog } from '@parlour/shared/ui';
import { switchMap } from 'rxjs';

/** Gives the link that challenges a friend to a finished game, or says why there is none. */
@Component({
  selector: 'pl-challenge-dialog',
  imports: [Dialog, ShareLink],
  templateUrl: './challenge-dialog.html',
  host: { style: 'display: contents' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ChallengeDialog {
  readonly rules = input.required<GameRules>();
  readonly game = input.required<PlayedGame>();
  readonly closed = output();

  /** Undefined while it is being made, and null if the game is too long for one. */
  protected readonly link = toSignal(
    toObservable(this.game).pipe(switchMap((game) => challengeLink(this.rules(), game))),
  );
}
