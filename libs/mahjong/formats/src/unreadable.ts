import { accept, refuse, type Verdict } from '@parlour/shared/rules';
import { labelled } from '@parlour/shared/wording';

const LONGEST_QUOTE = 60;

/** Stops a reader at a fault in the file. It never leaves this library: `attempt` catches it. */
export class Unreadable extends Error {
  constructor(
    cause: string,
    readonly line?: number,
  ) {
    super(cause);
  }
}

/** The fault of a file that ends too soon. `detail` finishes the sentence. */
export function cutShort(detail: string, line?: number): Unreadable {
  return new Unreadable($localize`The file is cut short: ${detail}:detail:.`, line);
}

/** Runs a reader, and words any fault that it meets with its board and line in front. */
export function attempt<Value>(read: () => Value, board?: string): Verdict<Value> {
  try {
    return accept(read());
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const { line } = error;
    const where = line
      ? board
        ? $localize`${board}:board:, line ${line}:line:`
        : $localize`Line ${line}:line:`
      : board;
    return refuse(where ? labelled(where, error.message) : error.message);
  }
}

/** Text from a file, in quotation marks and short enough for a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}
