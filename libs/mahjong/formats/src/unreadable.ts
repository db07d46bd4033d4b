import { accept, refuse, type Verdict } from '@parlour/shared/rules';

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
  return new Unreadable(`The file is cut short: ${detail}.`, line);
}

/** Runs a reader, and words any fault that it meets with its board and line in front. */
export function attempt<Value>(read: () => Value, board?: string): Verdict<Value> {
  try {
    return accept(read());
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const line = error.line && `${board ? 'line' : 'Line'} ${error.line}`;
    const where = [board, line].filter(Boolean).join(', ');
    return refuse(where ? `${where}: ${error.message}` : error.message);
  }
}

/** Text from a file, in quotation marks and short enough for a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}
