import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { Icon, PlayerName } from '@parlour/shared/controls';
import { PlaythroughController } from '@parlour/shared/playthrough';
import { headersBeside, type GameResult, type Seat } from '@parlour/shared/rules';
import { ScoreDao } from '@parlour/shared/storage';
import { switchMap } from 'rxjs';
import { SideBySide } from './side-by-side';

/** Everyone's result in a match so far, and the way to the next turn if there is one. */
@Component({
  selector: 'pl-match-results',
  imports: [Icon, PlayerName, SideBySide],
  templateUrl: './match-results.html',
  host: { style: 'display: contents' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchResults {
  readonly seat = input.required<Seat>();
  /** The id of a result whose replay was asked for. */
  readonly watched = output<string>();

  protected readonly playthrough = inject(PlaythroughController);
  private readonly scores = inject(ScoreDao);

  /** Undefined until storage has answered. A player who has been removed since has no result. */
  protected readonly results = toSignal(
    toObservable(this.seat).pipe(switchMap((seat) => this.read(seat))),
  );
  /** Whose turn follows this game's, unless they have had it. */
  protected readonly next = computed(() => {
    const next = headersBeside(this.seat())[this.seat().index + 1];
    const isWaiting =
      !this.playthrough.game.rules.sharedBoard &&
      !this.results()?.some(({ id }) => id === next?.id);
    return isWaiting ? next : undefined;
  });

  private async read(seat: Seat): Promise<GameResult[]> {
    const finding = headersBeside(seat).map(({ id }) => this.scores.find(id).catch(() => null));
    return (await Promise.all(finding)).filter((result) => result !== null);
  }
}
