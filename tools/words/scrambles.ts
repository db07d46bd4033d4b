import { createDice, shuffled } from '@parlour/shared/rules';
import { canSpell, withoutMarks } from './anagrams';

const SAMPLE_SEED = 1;
const SAMPLE_SIZE = 100;

/** An answer, followed by every other word that is accepted for its letters. */
export type Entry = readonly [answer: string, ...anagrams: string[]];

/** The strings that contain no other. A text that is free of these is free of them all. */
export function shortestOf(strings: readonly string[]): string[] {
  const kept: string[] = [];
  for (const text of strings.toSorted((one, other) => one.length - other.length)) {
    if (!kept.some((shorter) => text.includes(shorter))) {
      kept.push(text);
    }
  }
  return kept.sort();
}

/** The share of a seeded sample of shuffles that are no accepted word and hold nothing blocked. */
export function showableShare(entry: Entry, blocked: readonly string[]): number {
  const [answer] = entry;
  const letters = withoutMarks(answer);
  const risks = blocked.filter((text) => canSpell(letters, text));
  const roll = createDice(SAMPLE_SEED);
  const sample = Array.from({ length: SAMPLE_SIZE }, () =>
    shuffled(answer.split(''), roll).join(''),
  );
  const showable = sample
    .filter((scramble) => !entry.includes(scramble))
    .map(withoutMarks)
    .filter((scramble) => !risks.some((text) => scramble.includes(text)));
  return showable.length / SAMPLE_SIZE;
}
