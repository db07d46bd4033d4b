import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
  viewChild,
} from '@angular/core';
import { charactersOf } from '@parlour/shared/rules';
import { Cue, Renew } from '@parlour/shared/ui';
import { placedLetters, puzzleOf, type Attempt, type Round } from '@parlour/word-scramble/model';
import { TileWord } from '../tiles/tile-word';
import { AnswerField } from './answer-field';
import { LetterRack } from './letter-rack';

/** The answer's slots above the rack, as large as there is room for. */
@Component({
  selector: 'pl-word-board',
  imports: [AnswerField, Cue, LetterRack, Renew, TileWord],
  templateUrl: './word-board.html',
  styleUrl: './word-board.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordBoard {
  readonly round = input.required<Round>();
  /** The word on screen, in the order in which to show its letters. */
  readonly letters = input.required<string>();
  readonly answered = output<string>();

  /** The answer, for the buttons that stand in for Backspace and Enter. */
  readonly answer = viewChild.required(AnswerField);

  protected readonly puzzle = computed(() => puzzleOf(this.round()));
  protected readonly placed = computed(() => placedLetters(this.round()));
  protected readonly count = computed(() => charactersOf(this.letters()).length);
  protected readonly half = computed(() => Math.ceil(this.count() / 2));

  /** Once the round is over, the tiles slide into the last word. */
  protected readonly solution = computed(() =>
    this.round().isOver ? this.round().attempts.at(-1)?.word : undefined,
  );

  private readonly lastAttempt = computed(() => this.round().attempts.at(-1));
  /** The word that has just gone, if it went before the player's eyes and not before a reload. */
  protected readonly departed = linkedSignal<Attempt | undefined, Attempt | undefined>({
    source: this.lastAttempt,
    computation: (attempt, previous) => previous && attempt,
  });

  /** A finger on a tile has no use for the on-screen keyboard, which hides half the screen. */
  protected touchRack({ pointerType }: PointerEvent): void {
    if (pointerType === 'touch') this.answer().blur();
  }
}
