import { markOf, type MarkedWord, type Round } from '@parlour/word-scramble/model';

/** One pupil's marks, a cell for each word of the class. */
interface PupilMarks {
  readonly cells: readonly Pick<MarkedWord, 'mark' | 'tries'>[];
  /** How many words they got to the end of, and how many of those were right first time. */
  readonly met: number;
  readonly right: number;
}

/** One word, as the whole class found it. */
interface WordMarks {
  readonly word: string;
  readonly met: number;
  readonly missed: number;
  /** Each wrong spelling, the commonest first. */
  readonly tries: readonly { readonly text: string; readonly count: number }[];
}

/** How several pupils did on one deal. Of the built-in words it has those that somebody was shown. */
export function classMarksOf(rounds: readonly Round[]): {
  words: WordMarks[];
  pupils: PupilMarks[];
} {
  const [first] = rounds;
  const shown = Math.max(
    0,
    ...rounds.map(({ attempts, tries }) => attempts.length + Number(tries.length > 0)),
  );
  const puzzles = first?.setup.puzzles.slice(0, 'list' in first.setup ? undefined : shown) ?? [];
  const words = puzzles.map(({ accepted: [word] }) => word);

  const pupils = rounds.map(({ setup, attempts, queue, tries }): PupilMarks => {
    const cells = words.map((word, index): PupilMarks['cells'][number] => {
      // A list's anagrams may change places. A built-in word keeps its own, whichever was given.
      const attempt =
        'list' in setup ? attempts.find((each) => each.word === word) : attempts[index];
      if (attempt) return { mark: markOf(attempt), tries: attempt.tries };
      return {
        mark: 'not-reached',
        tries: queue[attempts.length]?.accepted[0] === word ? tries : [],
      };
    });
    const met = cells.filter(({ mark }) => mark !== 'not-reached');
    return {
      cells,
      met: met.length,
      right: met.filter(({ mark }) => mark === 'first-time').length,
    };
  });

  return {
    pupils,
    words: words.map((word, index) => {
      const cells = pupils.flatMap((pupil) => pupil.cells[index] ?? []);
      const met = cells.filter(({ mark, tries }) => mark !== 'not-reached' || tries.length > 0);
      const counts = new Map<string, number>();
      for (const text of cells.flatMap(({ tries }) => [
        ...new Set(tries.map((each) => each.toLowerCase())),
      ])) {
        counts.set(text, (counts.get(text) ?? 0) + 1);
      }
      const tries = Array.from(counts, ([text, count]) => ({ text, count })).sort(
        (one, other) => other.count - one.count,
      );
      return {
        word,
        met: met.length,
        missed: met.filter(({ mark }) => mark !== 'first-time').length,
        tries,
      };
    }),
  };
}

/** The ten words that the most pupils missed, and of equals those that the fewest met. */
export function hardestOf(words: readonly WordMarks[]): WordMarks[] {
  return words
    .filter(({ missed }) => missed > 0)
    .sort((one, other) => other.missed - one.missed || one.met - other.met)
    .slice(0, 10);
}
