import * as v from 'valibot';
import { LIST_MODES } from '../startup/setup';
import { languageSchema } from './language';

const roleSchema = v.picklist(['word', 'clue', 'out']);

const correctionsSchema = v.record(
  v.string(),
  v.object({
    role: v.exactOptional(roleSchema),
    // What was typed over it.
    text: v.exactOptional(v.string()),
    // Whether it is several words.
    isSplit: v.exactOptional(v.boolean()),
  }),
);

/** What a piece of a list's text is: a word, a clue, or left out. */
export type Role = v.InferOutput<typeof roleSchema>;

/** What a player has said of the pieces of a list's text, by their keys. */
export type Corrections = v.InferOutput<typeof correctionsSchema>;

/** Checks a draft that comes back from storage. */
export const listDraftSchema = v.object({
  text: v.string(),
  // Null until the player types a name.
  name: v.nullable(v.string()),
  // The list that the text last was: its name, and the title that the text had then.
  earlier: v.nullable(v.object({ name: v.string(), title: v.nullable(v.string()) })),
  fileName: v.string(),
  mode: v.picklist(LIST_MODES),
  // Absent until the player chooses one.
  language: v.optional(languageSchema),
  corrections: v.optional(correctionsSchema),
  // The key of the kept list that it is to replace, if the player pressed "Edit" on one.
  replaces: v.nullable(v.string()),
});

/** All that stands in the editor of a list that is not saved yet. */
export type ListDraft = v.InferOutput<typeof listDraftSchema>;
