import { refuse, type Message, type Points, type Verdict } from '@parlour/shared/rules';
import { countPoints } from './counts';

/** Puts a message into words. */
export type Wording = (message: Message) => string;

/** The words for every kind of a message. Leaving one out is a compile error. */
type Table<Worded extends Message> = {
  readonly [Each in Worded as Each['kind']]: Each extends { readonly figures: infer Figures }
    ? (figures: Figures) => string
    : string;
};

/**
 * The wording that a table gives. Stored data may hold kinds that no table has: `text` shows the
 * words that it carries, and any other shows its kind.
 */
export function wordsFor<Worded extends Message>(table: Table<Worded>): Wording {
  const entries = new Map<string, string | ((figures: object) => string)>(Object.entries(table));
  return ({ kind, figures = {} }) => {
    const words = entries.get(kind) ?? String(figures['text'] ?? kind);
    return typeof words === 'string' ? words : words(figures);
  };
}

/** A model's verdict, with its refusal as a sentence. */
export function worded<Value>(verdict: Verdict<Value, Message>, wording: Wording): Verdict<Value> {
  return verdict.ok ? verdict : refuse(wording(verdict.reason));
}

/** The outcome of a game that is played for points alone, as a top ten shows it. */
export const summarisePoints = wordsFor<Points>({
  points: ({ points }) => countPoints(points),
});

/** Sentences one after another, without those that there was no call for. */
export function sentences(...parts: (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** A label and what it names, with the language's own colon between them. */
export function labelled(label: string, text: string): string {
  return $localize`:a label and what it names|:${label}:label:: ${text}:text:`;
}
