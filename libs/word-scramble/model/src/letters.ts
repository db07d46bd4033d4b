import { charactersOf } from '@parlour/shared/rules';

const APOSTROPHES = /[‘’‛`´′＇ʻʼ]/gu;
/** Every invisible character but the two joiners, which are part of some scripts' spelling. */
const UNSEEN = /(?!\p{Join_Control})[\p{Default_Ignorable_Code_Point}\p{Control}\u0640]/gu;
const NOT_SPELLING = {
  none: /[^\p{L}\p{M}\p{N}]/gu,
  apostrophes: /[^\p{L}\p{M}\p{N}']/gu,
  all: /\p{Join_Control}/gu,
};
/** The dot of İ, the Greek accent that capitals drop, and Hebrew and Arabic vowel points. */
const OPTIONAL_MARKS =
  /(?<=i)\u0307|(?<=\p{sc=Greek}\u0308?)\u0301|[\u0591-\u05c7\u064b-\u0652\u0670]/gu;
const RIGHT_TO_LEFT =
  /^\P{L}*[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** Which of a word's marks count as part of its spelling. */
export type Marks = keyof typeof NOT_SPELLING;

/** Whether a character goes on a tile, as letters and digits do. Any other is a mark, and stays put. */
export function isLetter(character: string): boolean {
  return /^(?![ʻʼ])[\p{L}\p{N}]/u.test(character);
}

/** The letters of a word or phrase, each with its accents, and without the marks between them. */
export function lettersOf(text: string): string[] {
  return charactersOf(text).filter(isLetter);
}

/** Puts letters in the places of a word's own, among its marks. It stops where they run out. */
export function withMarks(word: readonly string[], letters: readonly string[]): string {
  let [text, next] = ['', 0];
  for (const character of word) {
    const written = isLetter(character) ? letters[next++] : character;
    if (written === undefined) return text;
    text += written;
  }
  return text + letters.slice(next).join('');
}

/** One line of text with single spaces, and nothing invisible. */
export function tidyText(text: string): string {
  return text
    .replace(/[^\S ]/g, ' ')
    .replace(UNSEEN, '')
    .replace(/ {2,}/g, ' ')
    .trim()
    .normalize();
}

/** A word with one kind of apostrophe and hyphen, and with ligatures and wide letters made plain. */
export function tidyWord(text: string): string {
  return tidyText(text)
    .replace(APOSTROPHES, "'")
    .replace(/\p{Dash}/gu, '-')
    .replace(/[\ufb00-\ufdff\ufe70-\uffef]+/g, (forms) => forms.normalize('NFKC'));
}

/** Text as tiles show it. A letter with no capital of its own, such as ß or a Georgian one, stays. */
export function capitalsOf(text: string): string {
  return text.replace(/(?!\p{sc=Georgian})\p{Ll}/gu, (letter) => {
    const capital = letter.toUpperCase().normalize();
    return capital.length === letter.length ? capital : letter;
  });
}

/** Text without its case, in which ß is ss and every sigma is σ. */
export function foldCase(text: string): string {
  // Going by way of capitals is what spells out ß, and going down first brings ẞ along.
  return text.toLowerCase().toUpperCase().toLowerCase().replaceAll('ς', 'σ');
}

/** A word's letters and accents, without its case, marks or optional points. */
export function spellingOf(text: string): string {
  return spellingWith('none', text);
}

/** The same, but with some of the word's marks left in. */
export function spellingWith(marks: Marks, text: string): string {
  return foldCase(tidyWord(text).normalize('NFKC'))
    .normalize('NFD')
    .replace(OPTIONAL_MARKS, '')
    .replaceAll('׳', "'")
    .replace(NOT_SPELLING[marks], '');
}

/** Which way a word is read, going by its first letter. */
export function directionOf(word: string): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT.test(word) ? 'rtl' : 'ltr';
}
