import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DOCUMENT,
  effect,
  inject,
  input,
  linkedSignal,
  output,
  viewChild,
} from '@angular/core';
import { Cue } from '@parlour/shared/controls';
import { Renew } from '@parlour/shared/ui';
import {
  languageOf,
  lettersOf,
  puzzleOf,
  type Attempt,
  type Round,
} from '@parlour/word-scramble/model';
import { Clue } from '../board/clue';
import { Fitted } from '../board/fitted';
import { LetterRack } from '../board/letter-rack';
import { TileWord } from '../tiles/tile-word';
import { AnswerField } from './answer-field';

/** Any clue, and the answer's slots above the rack, as large as there is room for. */
@Component({
  selector: 'pl-word-board',
  imports: [AnswerField, Clue, Cue, Fitted, LetterRack, Renew, TileWord],
  templateUrl: './word-board.html',
  styleUrls: ['../board/board.css', './word-board.css'],
  host: { class: 'word-board' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordBoard {
  readonly round = input.required<Round>();
  /** The word on screen, in the order in which to show its letters. */
  readonly letters = input.required<string>();
  /** The answer that the player had begun before this screen opened. */
  readonly typed = input.required<string | null>();
  readonly written = output<string>();
  readonly answered = output<string>();

  readonly answer = viewChild.required(AnswerField);

  protected readonly language = computed(() => languageOf(this.round().setup));
  protected readonly words = {
    word: $localize`The word`,
    answer: $localize`Your answer`,
  };
  protected readonly puzzle = computed(() => puzzleOf(this.round()));
  protected readonly placed = computed(() => this.round().placed);
  protected readonly isFromList = computed(() => 'list' in this.round().setup);

  /** Once the round is over, the tiles slide into the last word. */
  protected readonly solution = computed(() =>
    this.round().isOver ? lettersOf(this.lastAttempt()?.word ?? '') : undefined,
  );

  private readonly lastAttempt = computed(() => this.round().attempts.at(-1));
  /** The word that has just gone, if it went before the player's eyes and not before a reload. */
  protected readonly departed = linkedSignal<Attempt | undefined, Attempt | undefined>({
    source: this.lastAttempt,
    computation: (attempt, previous) => previous && attempt,
  });

  constructor() {
    const document = inject(DOCUMENT);
    // A new word may be shorter, which would drop the focus if the rack had it.
    effect(() => {
      this.puzzle();
      if (document.activeElement?.closest('pl-letter-rack')) this.answer().focus();
    });
  }

  /** A finger on a tile has no use for the on-screen keyboard, which hides half the screen. */
  protected touchRack({ pointerType }: PointerEvent): void {
    if (pointerType === 'touch') this.answer().blur();
  }
}
