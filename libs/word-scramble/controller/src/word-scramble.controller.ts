import { computed, inject, Injectable, signal } from '@angular/core';
import { PlaythroughController } from '@parlour/shared/playthrough';
import { createDice } from '@parlour/shared/rules';
import { Settings } from '@parlour/shared/settings';
import { AnswerDao, WordDao } from '@parlour/word-scramble/data';
import {
  createListScrambler,
  createScrambler,
  practiceAfter,
  puzzleOf,
  rearrange,
  scoreOf,
  type WordLanguage,
  type Scrambler,
  type WordScrambleOptions,
} from '@parlour/word-scramble/model';
import { LOWER_CASE, WORD_LANGUAGE } from '@parlour/word-scramble/settings';
import { wordScrambleFeature } from './word-scramble.feature';

/** Turns what the player does on Word Scramble's screens into moves. */
@Injectable({ providedIn: 'root' })
export class WordScrambleController {
  private readonly words = inject(WordDao);
  private readonly answers = inject(AnswerDao);
  private readonly settings = inject(Settings);

  /** The latest shuffle: in the game `id`, `letters` stand in for the scramble that was `dealt`. */
  private readonly rack = signal({ id: '', dealt: '', letters: '' });
  private shuffles = 0;

  readonly playthrough = new PlaythroughController(wordScrambleFeature);
  /** The word on screen, in the order in which its letters are shown. */
  readonly letters = computed(() => {
    const current = this.playthrough.current();
    if (!current) return '';
    const { scramble } = puzzleOf(current.state);
    const { id, dealt, letters } = this.rack();
    return id === current.id && dealt === scramble ? letters : scramble;
  });
  /** The finished round, summed up for the final screen. */
  readonly score = computed(() => {
    const finished = this.playthrough.finished();
    return finished && scoreOf({ initials: finished.player }, finished.state);
  });

  /** The options for practising what that round's player missed, or null if they missed nothing. */
  readonly practice = computed(() => {
    const finished = this.playthrough.finished();
    return finished && practiceAfter(finished.state);
  });
  readonly wordLanguages = WORD_LANGUAGE.choices ?? [];
  readonly wordLanguage = this.settings.watch(WORD_LANGUAGE);
  readonly isLowerCase = this.settings.watch(LOWER_CASE);
  /** The same as a value of CSS, which the tiles take from `--letter-case`. */
  readonly letterCase = computed(() => (this.isLowerCase() ? 'lowercase' : 'none'));

  /** Changes with each word and each hint, since those start the answer again. */
  private readonly turn = computed(() => {
    const current = this.playthrough.current();
    return current ? [current.id, current.state.attempts.length, current.state.hints].join() : '';
  });

  /** What stood in the answer when the screen was last open, if the word and its hints are the same. */
  typed(): string | null {
    return this.answers.read(this.turn());
  }

  /** Notes the answer so far, so that a reload does not lose it. */
  type(text: string): void {
    this.answers.write(this.turn(), text);
  }

  /** Sends for the built-in words of a round that is about to be started. Its start tells of a failure. */
  fetchAhead(options: WordScrambleOptions): void {
    if (!('list' in options))
      this.words.load(options.difficulty, options.language).catch(() => null);
  }

  /** Changes the case of the tiles, for this player from now on. */
  setLowerCase(isOn: boolean): void {
    this.settings.change(LOWER_CASE, isOn);
  }

  /** Changes the language of the built-in words and the daily, for this player from now on. */
  setWordLanguage(language: WordLanguage): void {
    this.settings.change(WORD_LANGUAGE, language);
  }

  /** A wrong answer is a move too, which costs nothing. */
  answer(text: string): void {
    this.playthrough.move({ kind: 'answer', text });
  }

  /** Gives up the word, and three seconds if there is a clock. */
  skip(): void {
    this.playthrough.move({ kind: 'skip' });
  }

  /** Places the letter after those that are `typed` rightly, at the cost of its points. */
  hint(typed = ''): void {
    this.playthrough.move({ kind: 'hint', ...(typed !== '' && { typed }) });
  }

  /** Rearranges the letters, for free. The new order passes the same checks as a dealt scramble. */
  async shuffle(): Promise<void> {
    const current = this.playthrough.current();
    if (current?.phase !== 'running') return;
    const { id, record, state } = current;
    // Without the blocked strings no new order can be checked, so the letters stay put.
    const scrambler = await this.scramblerFor(record.setup).catch(() => null);
    if (!scrambler) return;
    const [puzzle, roll] = [puzzleOf(state), createDice(record.seed + this.shuffles++)];
    const letters = rearrange(scrambler, puzzle, this.letters(), roll);
    this.rack.set({ id, dealt: puzzle.scramble, letters });
  }

  private async scramblerFor(options: WordScrambleOptions): Promise<Scrambler> {
    return 'list' in options
      ? createListScrambler(await this.words.loadBlocked())
      : createScrambler(
          options.difficulty,
          (await this.words.load(options.difficulty, options.language)).blocked,
        );
  }
}
