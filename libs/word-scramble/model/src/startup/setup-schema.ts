import * as v from 'valibot';
import { lettersOf } from '../letters';
import { languageSchema } from '../own/language';
import {
  clueSchema,
  LIST_LIMITS,
  LIST_TERMS,
  listLabelSchema,
  listWordSchema,
} from '../own/own-list';
import { DIFFICULTIES, DIFFICULTY_IDS } from './difficulty';
import {
  FURTHER_LANGUAGES,
  LIST_MODES,
  MODES,
  WORDS_DEALT,
  type Puzzle,
  type WordScrambleOptions,
  type WordScrambleSetup,
} from './setup';

const practise = v.exactOptional(
  v.pipe(v.array(listWordSchema), v.nonEmpty(), v.maxLength(WORDS_DEALT.classic)),
);
const builtInOptions = {
  mode: v.picklist(MODES),
  difficulty: v.picklist(DIFFICULTY_IDS),
  language: v.exactOptional(v.picklist(FURTHER_LANGUAGES)),
  practise,
};
const listOptions = { mode: v.picklist(LIST_MODES), list: listLabelSchema, practise };

const builtInWord = v.pipe(
  v.string(),
  v.regex(/^[a-zà-öø-ÿ]+$/),
  v.maxLength(DIFFICULTIES.hard.longest),
);

const builtInSetup = v.pipe(
  v.object({ ...builtInOptions, puzzles: queueOf(v.object(puzzleEntries(builtInWord))) }),
  v.check(
    ({ mode, difficulty, practise, puzzles }) =>
      puzzles.length <= WORDS_DEALT[practise ? 'classic' : mode] &&
      puzzles.every(isSolvable) &&
      puzzles.every(
        ({ scramble, points }) =>
          points === scramble.length * DIFFICULTIES[difficulty].pointsPerLetter,
      ),
  ),
);

const flag = v.exactOptional(v.literal(true));

const listSetup = v.pipe(
  v.object({
    ...listOptions,
    puzzles: queueOf(
      v.object({
        ...puzzleEntries(listWordSchema),
        clue: v.exactOptional(clueSchema),
        hasTwin: flag,
        isRepeat: flag,
      }),
    ),
    isStrict: flag,
    language: v.exactOptional(languageSchema),
  }),
  v.check(
    ({ mode, puzzles }) =>
      puzzles.length <= LIST_TERMS.wordsDealt &&
      puzzles.every(mode === 'dictation' ? isUnscrambled : isSolvable) &&
      puzzles.every(({ points, isRepeat = false }) => isRepeat === (points === 0)) &&
      // Browsers differ on what one character is in some scripts, so the points have only a bound.
      puzzles.every(
        ({ scramble, points }) => points <= scramble.length * LIST_TERMS.pointsPerLetter,
      ),
  ),
);

/** Checks options that come back from storage, and picks them out of a setup. */
export const wordScrambleOptionsSchema: v.GenericSchema<WordScrambleOptions> = v.lazy((input) =>
  namesList(input) ? v.object(listOptions) : v.object(builtInOptions),
);

/** Checks a queue of words, which may come in a stranger's link, for all that play relies on. */
export const setupSchema: v.GenericSchema<WordScrambleSetup> = v.lazy((input) =>
  namesList(input) ? listSetup : builtInSetup,
);

function namesList(input: unknown): boolean {
  return typeof input === 'object' && input !== null && 'list' in input;
}

function puzzleEntries(word: v.GenericSchema<string>): {
  [Key in 'accepted' | 'scramble' | 'points']: v.GenericSchema<Puzzle[Key]>;
} {
  return {
    accepted: v.pipe(
      v.tupleWithRest([word], word),
      v.check(({ length }) => length <= LIST_LIMITS.anagrams),
    ),
    scramble: word,
    points: v.pipe(v.number(), v.integer(), v.minValue(0)),
  };
}

function queueOf(puzzle: v.GenericSchema<Puzzle>): v.GenericSchema<readonly Puzzle[]> {
  return v.pipe(
    v.array(puzzle),
    v.nonEmpty(),
    v.check(
      (all) =>
        new Set(all.map(({ accepted, isRepeat }) => [accepted[0], isRepeat].join())).size ===
        all.length,
    ),
  );
}

/** Whether the scramble is none of the answers, and has the makings of each. */
function isSolvable({ accepted, scramble }: Puzzle): boolean {
  const makings = (text: string): string => Array.from(text).sort().join('');
  return (
    lettersOf(scramble).length > 1 &&
    accepted.every((word) => word !== scramble && makings(word) === makings(scramble))
  );
}

function isUnscrambled({ accepted, scramble }: Puzzle): boolean {
  return accepted.length === 1 && accepted[0] === scramble;
}
