/** The language in which the messages are written, and which needs no catalogue. */
export const SOURCE_LANGUAGE = 'en';

/** What each language calls itself, by its code. All but English have a file in `apps/shell/languages`. */
export const LANGUAGES: Readonly<Record<string, string>> = {
  en: 'English',
  es: 'Español',
  fr: 'Français',
};

/** Fetches a language's messages, in the page or in a worker. Every later `$localize` then gives them. */
export async function importLanguage(code: string): Promise<void> {
  const { href } = new URL(`languages/${code}.js`, location.href);
  if (code !== SOURCE_LANGUAGE) await import(/* @vite-ignore */ href);
}
