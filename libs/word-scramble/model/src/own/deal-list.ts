import {
  accept,
  createDice,
  itemAt,
  refuse,
  shuffled,
  type Message,
  type Verdict,
} from '@parlour/shared/rules';
import { spellingOf } from '../letters';
import { scrambleOr } from '../play/rearrange';
import type { ListOptions, Puzzle, WordScrambleSetup } from '../startup/setup';
import { concealed } from './concealed';
import { guessLanguage } from './language';
import { createListScrambler } from './list-scrambler';
import { LIST_TERMS, type ListEntry, type ListLabel } from './own-list';
import type { ListProgress, Stage } from './progress';
import { vetDictation, vetWords } from './vetting';

/** Why a list makes no round. */
export type DealRefusal = Message<'no-playable-word'>;

/** What a round of somebody's own list is dealt from. */
export interface ListContent {
  readonly list: ListLabel;
  readonly entries: readonly ListEntry[];
  /** Strings that no scramble may contain. */
  readonly blocked: readonly string[];
  readonly language?: string;
  /** How far the player has come, if the deal is for them alone. */
  readonly progress?: ListProgress;
}

/** The words that a player is learning leave a third of a long list's round to the others. */
const MOST_LEARNING = 20;

/**
 * Draws a round's words from a list, and scrambles each. Those that the player is learning come
 * first, then new ones. With no clock and room to spare, the former come again at the end.
 */
export function dealList(
  { mode, practise }: Omit<ListOptions, 'list'>,
  { list, entries, blocked, language, progress = new Map() }: ListContent,
  seed: number,
): Verdict<WordScrambleSetup, DealRefusal> {
  const words = entries.map(([word]) => word);
  const isDictated = mode === 'dictation';
  const playable = (isDictated ? vetDictation(words) : vetWords(words, blocked)).flatMap(
    (vetting, index) => (vetting.ok ? [{ ...vetting.value, entry: itemAt(entries, index) }] : []),
  );
  const wanted = playable.filter(({ accepted }) => !practise || practise.includes(accepted[0]));
  if (wanted.length === 0) return refuse({ kind: 'no-playable-word' });

  const spellings = playable.map(({ accepted }) => spellingOf(accepted[0]));
  const hasTwin = (word: string): boolean =>
    spellings.indexOf(spellingOf(word)) !== spellings.lastIndexOf(spellingOf(word));

  const roll = createDice(seed);
  const scrambler = createListScrambler(blocked);
  const puzzleOf = ({
    accepted,
    scramble,
    entry: [word, clue],
  }: (typeof wanted)[number]): Puzzle => ({
    accepted,
    scramble: isDictated ? scramble : scrambleOr(scramble, scrambler, accepted, roll),
    points: scrambler.pointValue(accepted[0]),
    ...(clue !== undefined && { clue: concealed(word, clue) }),
    ...(hasTwin(accepted[0]) && { hasTwin: true }),
  });

  const drawn = shuffled(wanted, roll);
  const at = (stage: Stage | undefined): typeof drawn =>
    drawn.filter(({ accepted }) => progress.get(accepted[0]) === stage);
  const [first, later] = [
    at('learning').slice(0, MOST_LEARNING),
    at('learning').slice(MOST_LEARNING),
  ];
  const repeated = mode === 'classic' || practise || drawn.length === first.length ? [] : first;
  const puzzles = [
    ...[...first, ...at(undefined), ...at('known'), ...later]
      .slice(0, LIST_TERMS.wordsDealt)
      .map(puzzleOf),
    ...repeated.map((word): Puzzle => ({ ...puzzleOf(word), points: 0, isRepeat: true })),
  ].slice(0, LIST_TERMS.wordsDealt);
  return accept({
    mode,
    list,
    ...(practise && { practise }),
    puzzles,
    isStrict: true,
    language: language ?? guessLanguage(words),
  });
}

/** The part of its list that a game holds, which is enough to play again without the list. */
export function wordsIn({ puzzles }: WordScrambleSetup): ListEntry[] {
  const dealt = puzzles
    .filter(({ isRepeat }) => !isRepeat)
    .map(({ accepted: [word], clue }): ListEntry => (clue === undefined ? [word] : [word, clue]));
  const anagrams = puzzles.flatMap(({ accepted }) => accepted.slice(1));
  const undealt = new Set(anagrams.filter((other) => dealt.every(([word]) => word !== other)));
  return [...dealt, ...Array.from(undealt, (word): ListEntry => [word])];
}
