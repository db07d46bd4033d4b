// What a scrap of text looks like by itself, whatever list it is in.
import { unmarked } from './markers';

const DELIMITER = /[\t;；؛,，、،|]| [/•·] /;
const IN_QUOTES = /^["“„«‘'] ?([^"“”«»]*?) ?["”“»’']$/;
const SENTENCE_END = /[.!?。！？]["”’']?$/;

/** The small words that hold a phrase together, and that a row of separate words seldom has. */
const LINK =
  /(?:^| )(?:an?|the|to|of|and|or|in|on|at|for|with|is|are|your?|les?|la|une?|des?|du|et|el|los|las|una|y|der|die|das|eine?|und|il) /i;

/** How a phrasal verb ends. */
const PARTICLE = /\S (?:up|out|off|on|in|of|with|after|down|away|over|back)$/;

/** Joins the last two of a series, or the halves of a phrase. */
export const AND = / (?:and|&|et|y|und) /;

/** A part of speech, as dictionaries give it. */
export const PART_OF_SPEECH = /^\(?(?:n|v|vt|vi|adj|adv|noun|verb|adjective|adverb)\.?\)?$/i;

/** How many words some text has. */
export function lengthOf(text: string): number {
  let length = 1;
  const trimmed = text.trim();
  for (let at = trimmed.indexOf(' '); at >= 0; at = trimmed.indexOf(' ', at + 1)) length++;
  return length;
}

/** Whether text is short enough for a word or phrase to spell, and is no sentence. */
export function isTerm(text: string): boolean {
  const length = lengthOf(text);
  if (length > 1 && SENTENCE_END.test(withoutSpanishMarks(text.trim()))) return false;
  return length < 4 || (length === 4 && isLinked(text) && isLowerCase(text));
}

/** "¿por qué?" and "¡hasta luego!" are spelt with their marks, which make no sentence of three words. */
export function withoutSpanishMarks(text: string): string {
  return /^[¿¡]((?:[^ ]+ ){0,2}[^ ]+)[?!]$/.exec(text)?.[1] ?? text;
}

/** Whether text has an article, a preposition or the like, which holds it together. */
export function isLinked(text: string): boolean {
  return LINK.test(text) || PARTICLE.test(text);
}

/** Whether the first letter is a capital. Many scripts have neither case. */
export function isCapitalised(text: string): boolean {
  return /^\P{L}*\p{Lu}/u.test(text);
}

/** Whether the first letter is a small one. */
export function isLowerCase(text: string): boolean {
  return /^\P{L}*\p{Ll}/u.test(text);
}

/** Whether text begins with a capital, and ends as a sentence does. */
export function isSentence(text: string): boolean {
  return isCapitalised(text) && lengthOf(text) > 1 && SENTENCE_END.test(withoutSpanishMarks(text));
}

/** The scraps between delimiters of any kind, as in "cat, dog; and hen". */
export function itemsIn(text: string): string[] {
  return text
    .split(DELIMITER)
    .map((item, index) => (index > 1 ? item.replace(/^ ?(?:and|&) /, '') : item).trim())
    .filter((item) => item !== '');
}

/** The words that text may be: those between its delimiters, or else those between its spaces. */
export function partsOf(text: string): string[] {
  const items = itemsIn(text);
  return (items.length > 1 ? items : text.split(' ')).map(wordIn).filter((word) => word !== '');
}

/** A cell without what was typed around its word: a bullet, stars, quotes, a full stop or a blank. */
export function wordIn(cell: string): string {
  if (/^\p{L}+$/u.test(cell)) return cell;
  return unmarked(cell.trim().replace(/^\*+(?=[^\s*])/, ''))
    .replace(/(?<=[\p{L}\p{M}]) ?[_.…]{4,}$/u, '')
    .replace(/ (\([^()]*\))$/, (note, inside: string) => (PART_OF_SPEECH.test(inside) ? '' : note))
    .replace(/(?<=[^*])\*+$/, '')
    .replace(/^([^.]+)[.:]$/, '$1')
    .replace(IN_QUOTES, '$1');
}

/** Spelling lists write two words as "busy/business" or "actual(ly)". "AC/DC" and "km/h" are one. */
export function formsOf(word: string): string[] {
  const [, stem, ending] = /^(\p{L}+)\((\p{Ll}+)\)$/u.exec(word) ?? [];
  if (stem && ending) return [stem, stem + ending];
  const forms = word.split('/');
  return forms.every((form) => /^\p{L}[\p{Ll}'’]+$/u.test(form)) ? forms : [word];
}
