import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { boardAlong, type TileSet, type Trail } from '@parlour/mahjong/model';
import { locatePair, TileBoard, describePair } from '@parlour/mahjong/view';
import { Icon } from '@parlour/shared/controls';
import { Dialog } from '@parlour/shared/ui';

/** Plays out a line that would have won: each pair is marked, and then lifts away. */
@Component({
  selector: 'pl-winning-line',
  imports: [Dialog, Icon, TileBoard],
  templateUrl: './winning-line.html',
  styleUrl: './winning-line.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WinningLine {
  readonly line = input.required<Trail>();
  /** How many of its pairs have gone. */
  readonly shown = input.required<number>();
  readonly isPlaying = input.required<boolean>();
  readonly tileSet = input.required<TileSet>();
  readonly toggled = output();
  readonly stepped = output();
  readonly closed = output();

  protected readonly words = {
    pause: $localize`Pause`,
    play: $localize`:a recording|:Play`,
  };
  protected readonly board = computed(() => boardAlong(this.line(), this.shown()));
  protected readonly next = computed(() => this.line().pairs[this.shown()] ?? null);
  protected readonly places = computed(() => {
    const next = this.next();
    return next && locatePair(this.board(), next);
  });
  protected readonly caption = computed(() => {
    const next = this.next();
    if (!next) return $localize`The board is clear.`;
    return $localize`Pair ${this.shown() + 1}:count: of ${this.line().pairs.length}:count2:: ${describePair(this.board(), next)}:pair:.`;
  });
}
