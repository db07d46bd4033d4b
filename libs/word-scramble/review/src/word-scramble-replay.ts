import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { languageOf, lettersOf, markOf, puzzleOf, type Round } from '@parlour/word-scramble/model';
import {
  AnswerSlots,
  arrange,
  Clue,
  describeMark,
  Figures,
  Fitted,
  LetterRack,
  TileWord,
} from '@parlour/word-scramble/view';

/** A round at one moment, for watching: the figures, the word on the rack, and the one before it. */
@Component({
  selector: 'pl-word-scramble-replay',
  imports: [AnswerSlots, Clue, Figures, Fitted, LetterRack, TileWord],
  templateUrl: './word-scramble-replay.html',
  styleUrls: [
    '../../view/src/tiles/materials.css',
    '../../view/src/board/table.css',
    '../../view/src/board/board.css',
    './word-scramble-replay.css',
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordScrambleReplay {
  readonly state = input.required<Round>();
  /** Play time, in milliseconds. */
  readonly elapsed = input.required<number>();

  protected readonly language = computed(() => languageOf(this.state().setup));
  protected readonly describeMark = describeMark;
  protected readonly markOf = markOf;
  protected readonly arrange = arrange;
  protected readonly puzzle = computed(() => puzzleOf(this.state()));
  protected readonly placed = computed(() => this.state().placed);
  private readonly lastAttempt = computed(() => this.state().attempts.at(-1));
  /** At the end the last word stays on the board, and its tiles spell it. */
  protected readonly laid = computed(() =>
    this.state().isOver ? lettersOf(this.lastAttempt()?.word ?? '') : this.placed(),
  );
  protected readonly previous = computed(() => (this.state().isOver ? null : this.lastAttempt()));
}
