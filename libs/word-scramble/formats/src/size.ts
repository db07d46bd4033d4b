import { accept, refuse, type Verdict } from '@parlour/shared/rules';
import { language, tooManyWords } from '@parlour/shared/wording';
import { LIST_LIMITS } from '@parlour/word-scramble/model';

/** The size of the largest list that is read, in bytes. */
export const FILE_LIMIT = 1024 * 1024;

/** Says that a list is over that size. */
export const TOO_BIG = $localize`It is over the limit of 1 MB.`;

/** Room for headings and duplicates. Longer text is turned away unread, so that typing stays quick. */
export const MOST_ITEMS = LIST_LIMITS.words * 3;

/** Room for ten columns beside each word. */
const MOST_CELLS = LIST_LIMITS.words * 10;

/** Room for a clue of fifty words beside each word. */
const MOST_WORDS = LIST_LIMITS.words * 50;

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;

/**
 * Text that is small enough to show and to read, or why it is not. A browser takes many seconds to
 * lay out a field of very many lines, so this is asked before any goes into one.
 */
export function withinLimits(text: string): Verdict<string> {
  if (text.length > FILE_LIMIT || new TextEncoder().encode(text).length > FILE_LIMIT) {
    return refuse(TOO_BIG);
  }
  const limit = shown(LIST_LIMITS.words);
  const lines = text.split(LINE_BREAK);
  // A spreadsheet may save tens of thousands of empty rows with a short list.
  const filled = lines.filter((line) => /[^\s,;]/.test(line));
  if (filled.length > MOST_ITEMS)
    return refuse(
      $localize`It has ${shown(filled.length)}:count: lines, and the limit is ${limit}:limit: words.`,
    );
  const counts = filled.map((line) => line.match(/[^\s,;]+/g)?.length ?? 0);
  const longest = Math.max(0, ...counts);
  if (longest > MOST_ITEMS)
    return refuse(
      $localize`It has ${shown(longest)}:count: words in one line, and the limit is ${limit}:limit: words.`,
    );
  const all = counts.reduce((sum, count) => sum + count, 0);
  if (all > MOST_WORDS) return refuse(tooManyWords(all, LIST_LIMITS.words));
  const cells = text.match(/[^\s,;|][\t,;|]/g)?.length ?? 0;
  if (cells > MOST_CELLS)
    return refuse(
      $localize`It has ${shown(cells)}:count: cells, and the limit is ${shown(MOST_CELLS)}:limit:.`,
    );
  return accept(lines.length > MOST_ITEMS ? filled.join('\n') : text);
}

function shown(count: number): string {
  return count.toLocaleString(language());
}
