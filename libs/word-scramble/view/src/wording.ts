import { charactersOf } from '@parlour/shared/rules';
import { countPoints, language, languageCode } from '@parlour/shared/wording';
import {
  capitalsOf,
  LIST_TERMS,
  SKIP_SECONDS,
  WORDS_DEALT,
  type Attempt,
  type BuiltInOptions,
  type DifficultyId,
  type ListMode,
  type Mark,
  type MarkedWord,
  type Mode,
  type WordScrambleOptions,
} from '@parlour/word-scramble/model';
import { countWords } from '@parlour/word-scramble/wording';

const HELP = $localize`Shuffle is free, and Hint costs one letter's points.`;

/** A screen reader passes over these in silence. */
const MARK_NAMES: Partial<Record<string, string>> = {
  ' ': $localize`space`,
  '-': $localize`hyphen`,
  "'": $localize`apostrophe`,
};

/** What the screens call each difficulty. */
export const DIFFICULTY_NAMES: Readonly<Record<DifficultyId, string>> = {
  easy: $localize`Easy`,
  medium: $localize`Medium`,
  hard: $localize`Hard`,
};

/** The rules that are the same in every mode of the built-in words. */
export const COMMON_RULES = [
  $localize`Any real word that uses all the letters is right. A wrong answer costs nothing.`,
  HELP,
] as const;

/** Each mode's goal, and what a skip costs in it. */
export const RULES: Readonly<Record<Mode, string>> = {
  classic: $localize`Unscramble as many words as you can before time runs out. Skip costs ${SKIP_SECONDS}:skipSeconds: seconds.`,
  untimed: $localize`Unscramble ${WORDS_DEALT.untimed}:untimed: words at your own pace. Skip gives up the word.`,
};

/** The rules of a round that has so many words of somebody's own list. */
export function listRules(mode: ListMode, dealt: number): string[] {
  const words = countWords(dealt);
  if (mode === 'dictation') {
    return [
      $localize`Spell ${words}:words:. Listen to each one, or look at it and cover it. Then type it.`,
      $localize`A wrong answer costs nothing, and shows which letters are in place.`,
      $localize`Each letter earns ${LIST_TERMS.pointsPerLetter}:pointsPerLetter: points. Hint costs one letter's points.`,
    ];
  }
  return [
    mode === 'classic'
      ? $localize`Unscramble ${words}:words: before time runs out. Skip costs ${SKIP_SECONDS}:skipSeconds: seconds.`
      : $localize`Unscramble ${words}:words: at your own pace. Skip gives up the word.`,
    $localize`Only the list's own words are right, and a word must fit its clue. A wrong answer costs nothing.`,
    $localize`Each letter earns ${LIST_TERMS.pointsPerLetter}:pointsPerLetter: points. ${HELP}:help:`,
  ];
}

/** The options in a few words: "Easy", "Hard, untimed", "Week 3 (12 words)". */
export function describeOptions(options: WordScrambleOptions): string {
  const name =
    'list' in options
      ? `${options.list.name} (${countWords(options.list.size)})`
      : describeWords(options);
  if (options.practise) return $localize`${name}:name:, practice`;
  if (options.mode === 'dictation') return $localize`${name}:name:, dictation`;
  return options.mode === 'classic' ? name : $localize`${name}:name:, untimed`;
}

/** English goes without saying only to those who read it. */
function describeWords(options: BuiltInOptions): string {
  const [name, code] = [DIFFICULTY_NAMES[options.difficulty], options.language ?? 'en'];
  if (code === 'en' && languageCode() === 'en') return name;
  return `${name} (${new Intl.DisplayNames(language(), { type: 'language' }).of(code) ?? code})`;
}

/** How a word went, in a sentence. */
export function describeAttempt({ word, result, points }: Attempt): string {
  const shown = capitalsOf(word);
  if (result === 'solved' && points === 0) return $localize`${shown}:shown: is right.`;
  if (result === 'solved')
    return $localize`${shown}:shown: is right: ${countPoints(points)}:points:.`;
  return result === 'skipped'
    ? $localize`Skipped. The word was ${shown}:shown:.`
    : $localize`The word was ${shown}:shown:.`;
}

const MARKS: Readonly<Record<Mark, string>> = {
  'first-time': $localize`Right first time`,
  'after-tries': $localize`After tries`,
  'with-hints': $localize`With hints`,
  skipped: $localize`Skipped`,
  'not-reached': $localize`Not reached`,
};

/** A word's mark, with any wrong answers: "After tries (beleive, belive)". */
export function describeMark({ mark, tries }: Pick<MarkedWord, 'mark' | 'tries'>): string {
  return tries.length > 0 ? `${MARKS[mark]} (${tries.join(', ')})` : MARKS[mark];
}

/** Letters as a screen reader must be given them, to say each by itself: "P, L, E". */
export function spellOut(letters: string): string {
  return charactersOf(capitalsOf(letters))
    .map((character) => MARK_NAMES[character] ?? character)
    .join(', ');
}

/** The letters of an answer that were in place, as they are shown and as they are read out. */
export function describeLetters(letters: readonly (string | null)[]): {
  shown: string;
  spoken: string;
} {
  const spoken = letters.map((letter) => letter ?? $localize`blank`).join(', ');
  return {
    shown: letters.map((letter) => letter ?? '_').join(''),
    spoken: $localize`In place: ${spoken}:letters:`,
  };
}
