import * as v from 'valibot';

/** Checks the code of a language, such as `fr`. */
export const languageSchema = v.pipe(v.string(), v.regex(/^[a-z]{2,3}$/));

/** Letters that point to a language. Of two that are seen as often, the earlier wins. */
const SIGNS: Readonly<Record<string, RegExp>> = {
  ja: /[\p{sc=Hira}\p{sc=Kana}]/u,
  zh: /\p{sc=Han}/u,
  ko: /\p{sc=Hangul}/u,
  ru: /\p{sc=Cyrillic}/u,
  el: /\p{sc=Greek}/u,
  he: /\p{sc=Hebrew}/u,
  ar: /\p{sc=Arabic}/u,
  hi: /\p{sc=Devanagari}/u,
  fr: /[àâçéèêëîïôùûœ]|^(?:les?|une) /iu,
  es: /[áéíóúñ¿¡]|^(?:el|los|las) /iu,
  de: /[äöüß]|^(?:der|die|das) /iu,
  pt: /[ãõáçê]/iu,
  pl: /[ąćęłńśźż]/iu,
  tr: /[ığşçöü]/u,
};

/** The language that some words seem to be in. One "café" does not make a list French. */
export function guessLanguage(words: readonly string[]): string {
  const counts = Object.entries(SIGNS).map(
    ([code, sign]) => [code, words.filter((word) => sign.test(word)).length] as const,
  );
  const [code = 'en', count = 0] = counts.sort(([, one], [, other]) => other - one)[0] ?? [];
  return count * 6 > words.length && (count > 1 || words.length < 3) ? code : 'en';
}
