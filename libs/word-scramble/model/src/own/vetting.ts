import { accept, createDice, refuse, type Message, type Verdict } from '@parlour/shared/rules';
import { capitalsOf, foldCase, isLetter, tidyWord, withMarks } from '../letters';
import { scrambleOr } from '../play/rearrange';
import type { Anagrams } from '../word-list';
import { createListScrambler, partsOf } from './list-scrambler';
import { faultOf, LIST_LIMITS, type WordFault } from './own-list';

/** Letters that give away Turkish or Azerbaijani, where the capital of i is İ. */
const TURKIC = /[ığĞ]/;

/** What UTF-8 turns into when it is read as something else, or something else as UTF-8. */
const GARBLED = /\ufffd|[ÃÂ][\u00a1-\u00bf]|â€/;

/** A word that can be played, or why not. `accepted` is in capitals, and has this word first. */
type Vetting<Fault = WordFault> = Verdict<{ accepted: Anagrams; scramble: string }, Fault>;

/** A word may also have no order that can be shown, or too many anagrams on its list. */
type ScrambleFault = WordFault | Message<'no-scramble'>;

const NO_SCRAMBLE = { kind: 'no-scramble' } as const;

/** Judges each word of a list that is to be scrambled. The same list always gets the same verdicts. */
export function vetWords(
  words: readonly string[],
  blocked: readonly string[],
): Vetting<ScrambleFault>[] {
  const scrambler = createListScrambler(blocked);
  const groups = new Map<string, string[]>();

  /** Adds a word to the group of its anagrams, or says why not. */
  function admit(vetting: Vetting): Verdict<{ word: string; group: string[] }, ScrambleFault> {
    if (!vetting.ok) return vetting;
    const [word] = vetting.value.accepted;
    const key = inOrder(word);
    const group = groups.get(key) ?? [];
    if (group.length === LIST_LIMITS.anagrams) return refuse(NO_SCRAMBLE);
    group.push(word);
    groups.set(key, group);
    return accept({ word, group });
  }

  // Every word is admitted before any is scrambled, since a later one may be its anagram.
  return vetDictation(words)
    .map(admit)
    .map((admitted): Vetting<ScrambleFault> => {
      if (!admitted.ok) return admitted;
      const { word, group } = admitted.value;
      const accepted: Anagrams = [word, ...group.filter((other) => other !== word)];
      const scramble = scrambleOr(null, scrambler, accepted, createDice(0));
      return scramble === null ? refuse(NO_SCRAMBLE) : accept({ accepted, scramble });
    });
}

/** Judges each word of a list that is to be dictated, where a word stands in for its own scramble. */
export function vetDictation(words: readonly string[]): Vetting[] {
  const isTurkic = words.some((word) => TURKIC.test(word));
  const seen = new Set<string>();
  return words.map((typed): Vetting => {
    if (GARBLED.test(typed)) return refuse({ kind: 'garbled' });
    const written = tidyWord(typed);
    const fault = faultOf(written);
    if (fault !== null) return refuse(fault);
    const hasDottedI = isTurkic || written.includes('İ');
    const word = capitalsOf(hasDottedI ? written.replaceAll('i', 'İ') : written).normalize();

    const identity = foldCase(isTurkic ? word : word.replaceAll('İ', 'I'));
    if (seen.has(identity)) return refuse({ kind: 'repeated' });
    seen.add(identity);

    return accept({ accepted: [word], scramble: word });
  });
}

/** The same for all words that one scramble could stand for. */
function inOrder(phrase: string): string {
  return partsOf(phrase)
    .map((part) => withMarks(part, part.filter(isLetter).sort()))
    .join('');
}
