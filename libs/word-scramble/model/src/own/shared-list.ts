import { readVersioned, stamped, type Fault } from '@parlour/shared/formats';
import { refuse, type Verdict } from '@parlour/shared/rules';
import * as v from 'valibot';
import { LIST_MODES, type ListMode } from '../startup/setup';
import { languageSchema } from './language';
import { digest, labelOf, LIST_LIMITS, ownListEntries, type OwnList } from './own-list';

/** Tells a word list from any other JSON. */
export const LIST_MARK = 'parlour-word-list';

/** A list with the mode in which it is offered: what a link, a file and storage each hold. */
export interface SharedList extends OwnList {
  readonly mode: ListMode;
  /** The language in which its words are spoken. Without it, their letters tell. */
  readonly language?: string;
}

const schema = v.object({
  ...ownListEntries,
  mode: v.picklist(LIST_MODES),
  language: v.exactOptional(languageSchema),
});

/** Tells a list from every other, even one of the same words. It begins with its label's id. */
export function keyOf(list: SharedList): string {
  const { name, mode, words, language = '' } = list;
  return `${labelOf(list).id}-${digest(JSON.stringify([name, mode, words]) + language, 3)}`;
}

/** A list as it travels, marked and with the version of its format. */
export function writeSharedList({ name, mode, language, words }: SharedList): object {
  const list = { name, mode, ...(language && { language }), words };
  return { format: LIST_MARK, ...stamped('wordList', list) };
}

/** Migrates and checks what `writeSharedList` gave, in this release or any other. */
export function readSharedList(value: unknown): Verdict<SharedList, Fault> {
  if (!v.is(v.looseObject({ format: v.literal(LIST_MARK) }), value)) {
    return refuse({ kind: 'not-a-list' });
  }
  const reading = readVersioned('wordList', schema, value);
  const { words } = value;
  const [count, most] = [Array.isArray(words) ? words.length : 0, LIST_LIMITS.words];
  const isDamaged = !reading.ok && reading.reason.kind !== 'newer';
  return isDamaged && count > most
    ? refuse({ kind: 'long-list', figures: { count, most } })
    : reading;
}
