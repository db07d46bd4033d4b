// Part of the page's inline script. Many messages are read as their file loads, so the build
// leaves the app's scripts as links, to be run from here with the language in between.
import { importLanguage, SOURCE_LANGUAGE } from '@parlour/shared/languages';

/** Runs the app in a language or, if that cannot be fetched, in English. */
export async function loadApp(wanted: string): Promise<void> {
  const [polyfills, main] = Array.from(
    document.querySelectorAll<HTMLLinkElement>('link[data-start]'),
    ({ href }) => href,
  );
  await import(polyfills ?? '');
  const code = await importLanguage(wanted).then(
    () => wanted,
    () => SOURCE_LANGUAGE,
  );
  document.documentElement.lang = code;
  // Numbers and dates follow the browser's region, if it has one for this language.
  $localize.locale = navigator.languages.find((tag) => tag.startsWith(`${code}-`)) ?? code;
  await import(main ?? '');
}
