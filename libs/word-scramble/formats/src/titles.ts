// The words in which teachers head and annotate a list. Only a title is left out unasked.
import { isLowerCase, lengthOf } from './phrases';

const SECTION = String.raw`(?:week|wk|unit|lesson|chapter|module|term|grade|year|list|group|set|level|stage|semaine|unité|leçon|liste|woche|lektion|semana|unidad|lección|lista|settimana|неделя|урок)\.? ?(?:#|n° ?)?\d+[a-z]?`;
const NAME =
  'spellings?|vocabulary|vocab|words|mots|vocabulaire|dictée|\\p{L}*wörter|vokabeln|palabras|vocabulario|ortografía|palavras|woorden|слова';
const FILLER =
  "word|list|test|my|our|your|this|week|week['’]s|weekly|for|of|the|challenge|bonus|tricky|sight|review|extra|key|new|high[- ]frequency|autumn|spring|summer|term|de|la|les|à|apprendre|semaine|semana|liste|lista|unsere";

const TITLE = new RegExp(`^(?:(?:${SECTION}|${NAME}|${FILLER})(?: |$))+$`, 'iu');
const NAMES_LIST = new RegExp(`(?:^| )(?:${SECTION}|${NAME})(?: |$)`, 'iu');
const PREAMBLE =
  /^#(?:separator|html|deck|notetype|tags|columns|\w+ column):|^第.{1,3}[课課周週]$/iu;
const BLANK_TO_FILL = /^(?:(?:name|date|class|score|nom|nombre|fecha) ?:? ?_{3,}[\s,]*)+$/i;

const WEEKDAY =
  '(?:mon|tues|wednes|thurs|fri|satur|sun)day|lundi|mardi|mercredi|jeudi|vendredi|lunes|martes|miércoles|jueves|viernes';
const MONTH =
  '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)';
const DAY_NAME = new RegExp(`^(?:${WEEKDAY}|${MONTH})$`, 'iu');
const DATE = new RegExp(
  String.raw`\d[/.-]\d{1,2}\b|\b(?:${WEEKDAY}|${MONTH})\b.{0,2}\d|\d(?:st|nd|rd|th)? (?:of )?${MONTH}\b`,
  'iu',
);

/** These give a phrase away as a note, even in small letters. So does a spelling such as "-ing". */
const NOTE = new RegExp(
  String.raw`(?:^| )(?:${SECTION}|${NAME}|${WEEKDAY}|list|sounds?|letters|vowels?|consonants?|(?:pre|suf)fix(?:es)?|dictation|sentences|homework|please|practi[cs]e|-\p{L}+|\p{L}+-|[b-df-hj-np-tv-xz])(?:[ :]|$)|^(?:long|short|silent|magic) [aeiou]$|^good luck|^well done|^thank`,
  'iu',
);
/** These do if they have a capital where the list's own words have none. */
const LABEL =
  /(?:^| )(?:word|name|date|class|teacher|(?:mrs?|ms|miss)(?=\.? )|room|school|parents?|signature|score|total|test|quiz|due|focus|rule|pattern|topic|theme|notes?|page|group|week|bonus|challenge|review|extra|extension|tricky|core|easy|medium|hard(?:er)?|nouns|verbs|adjectives|adverbs|homophones|plurals|noms|verbes)(?:[ :.]|$)/iu;

/** A title without the marks that set it off. */
export function plainTitle(text: string): string {
  return text.replace(/^[#/*=_ ]+|[#*=_: ]{1,9}$/g, '');
}

/** Whether text is surely a title: "Week 3 spellings", "Sight Words", "# Animals". */
export function isTitle(text: string): boolean {
  if (text.length > 100) return false;
  if (isPreamble(text) || /^(?:#+|\/\/) \S/.test(text)) return true;
  const plain = plainTitle(text)
    .replace(/[:,.()|–—]| - /g, ' ')
    .replace(/ +/g, ' ')
    .trim();
  // By itself, "vocabulary" may well be a word to spell.
  const isSetOff = lengthOf(plain) > 1 || plain !== text || /\d/.test(text);
  return isSetOff && TITLE.test(plain) && NAMES_LIST.test(plain);
}

/** Whether a title is of a kind that does not name its list: an export's setting, or "Name ____". */
export function isPreamble(text: string): boolean {
  return PREAMBLE.test(text) || BLANK_TO_FILL.test(text);
}

/** Whether text holds a date. */
export function isDate(text: string): boolean {
  return DATE.test(text);
}

/** Whether a word is the name of a day or a month. */
export function isDayName(word: string): boolean {
  return DAY_NAME.test(word);
}

/** Whether text speaks of the list, as "silent letters", "Test on Friday" and "Bonus" do. */
export function speaksOfList(text: string): boolean {
  return (lengthOf(text) > 1 && NOTE.test(text)) || (!isLowerCase(text) && LABEL.test(text));
}

/** Whether a row is the method that is printed on many spelling sheets. */
export function isMethod(text: string): boolean {
  return /^(?:[^:]{1,20}: )?look\b.{0,12}\bcover\b.{0,12}\bwrite\b/i.test(text);
}

/** Whether some letters are the spelling that a group of words share, as "ai" is for "rain" and "wait". */
export function isPattern(letters: string, words: readonly string[]): boolean {
  const bare = letters.trim().replace(/^-|-$/, '');
  return (
    /^\p{L}{1,4}$/u.test(bare) && words.length > 1 && words.every((word) => word.includes(bare))
  );
}
