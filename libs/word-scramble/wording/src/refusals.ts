import { wordsFor } from '@parlour/shared/wording';
import type {
  DealRefusal,
  DifficultyRefusal,
  InitialsRefusal,
  Mistake,
  MoveRefusal,
  WordFault,
} from '@parlour/word-scramble/model';

/** Why an answer is wrong, a move was turned down, or a round cannot start. */
export const describeRefusal = wordsFor<
  Mistake | MoveRefusal | InitialsRefusal | DifficultyRefusal | DealRefusal
>({
  'no-answer': $localize`Type your answer first.`,
  wrong: $localize`Not that one. Try again.`,
  'wrong-marks': $localize`Nearly! Check the spaces and marks.`,
  'needs-accent': $localize`Nearly! An accent is missing.`,
  'wrong-accent': $localize`Nearly! Check the accents.`,
  'needs-apostrophe': $localize`Nearly! Type the apostrophe (') in its place.`,
  'has-no-apostrophe': $localize`Nearly! This word has no apostrophe.`,
  'had-already': $localize`You have had that word. Find another.`,
  'against-clue': $localize`That word does not fit the clue.`,
  'too-long': $localize`That is too long. Delete some letters.`,
  'all-placed': $localize`Every letter is placed already.`,
  'no-initials': $localize`Enter your initials.`,
  'no-difficulty': $localize`Choose a difficulty.`,
  'no-playable-word': $localize`No word of this list can be scrambled. Play it as a Dictation.`,
  'bad-initials': ({ most }) =>
    $localize`Initials are 1 to ${most}:most: letters, with no spaces, dots or digits.`,
});

/** Why a word of somebody's own list is left out. */
export const describeWordFault = wordsFor<WordFault>({
  garbled: $localize`Its letters were garbled by a wrong encoding.`,
  'no-letters': $localize`It has no letters.`,
  'long-word': ({ most }) => $localize`It is longer than ${most}:most: characters.`,
  'odd-character': ({ character }) =>
    $localize`"${character}:character:" is not a letter, a digit or punctuation.`,
  repeated: $localize`It is on the list already.`,
});
