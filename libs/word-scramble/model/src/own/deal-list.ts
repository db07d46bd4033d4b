import { accept, createDice, itemAt, refuse, shuffled, type Verdict } from '@parlour/shared/rules';
import { spellingOf } from '../letters';
import { scrambleOr } from '../play/rearrange';
import type { ListOptions, Puzzle, WordScrambleSetup } from '../startup/setup';
import { createListScrambler } from './list-scrambler';
import { LIST_LIMITS, LIST_TERMS, shortened, type ListEntry } from './own-list';
import { vetWords } from './vetting';

/** Text cut into words, with what lies between them at the odd places. */
const BETWEEN_WORDS = /([^\p{L}\p{M}\p{N}]+)/u;
const BLANK = '___';

/** Draws a round's words from a list, none of them twice, and scrambles each. */
export function dealList(
  { mode, list }: ListOptions,
  words: readonly ListEntry[],
  blocked: readonly string[],
  seed: number,
): Verdict<WordScrambleSetup> {
  const vettings = vetWords(
    words.map(([word]) => word),
    blocked,
  );
  const playable = vettings.flatMap((vetting, index) =>
    vetting.ok ? [{ ...vetting, entry: itemAt(words, index) }] : [],
  );
  if (playable.length === 0) return refuse('No word of this list can be scrambled.');

  const roll = createDice(seed);
  const scrambler = createListScrambler(blocked);
  const puzzles = shuffled(playable, roll)
    .slice(0, LIST_TERMS.wordsDealt)
    .map(({ accepted, scramble, entry: [word, clue] }): Puzzle => ({
      accepted,
      scramble: scrambleOr(scramble, scrambler, accepted, roll),
      points: scrambler.pointValue(accepted[0]),
      ...(clue !== undefined && { clue: concealed(word, clue) }),
    }));
  return accept({ mode, list, puzzles });
}

/** The part of its list that a game holds, which is enough to play again without the list. */
export function wordsIn({ puzzles }: WordScrambleSetup): ListEntry[] {
  const dealt = puzzles.map(({ accepted: [word], clue }): ListEntry =>
    clue === undefined ? [word] : [word, clue],
  );
  const anagrams = puzzles.flatMap(({ accepted }) => accepted.slice(1));
  const undealt = new Set(anagrams.filter((other) => dealt.every(([word]) => word !== other)));
  return [...dealt, ...Array.from(undealt, (word): ListEntry => [word])];
}

/** A clue with a blank wherever it has its own word, as an example sentence does. */
export function concealed(word: string, clue: string): string {
  const pieces = clue.split(BETWEEN_WORDS);
  const span = word.split(BETWEEN_WORDS).filter(spellingOf).length * 2 - 1;
  const spelling = spellingOf(word);
  for (let start = 0; start < pieces.length; start += 2) {
    const isWord = spellingOf(pieces.slice(start, start + span).join('')) === spelling;
    if (isWord) pieces.splice(start, span, BLANK);
  }
  return shortened(pieces.join(''), LIST_LIMITS.clue);
}
