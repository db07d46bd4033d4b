import { LANGUAGES } from '@parlour/shared/languages';
import type { Setting } from '@parlour/shared/settings';
import { languageCode } from '@parlour/shared/wording';
import type { WordLanguage } from '@parlour/word-scramble/model';

/** Whether tiles show small letters, as children first learn them. */
export const LOWER_CASE: Setting<boolean> = {
  key: 'settings.lowerCase',
  noun: $localize`lower-case tiles`,
  label: $localize`Lower-case tiles`,
  detail: $localize`abc, not ABC, in Word Scramble`,
  initial: false,
};

const WORD_LANGUAGES: readonly WordLanguage[] = ['en', 'es', 'fr'];

/** The language of the built-in words and of the daily. At first it is that of the screens, if that has words. */
export const WORD_LANGUAGE: Setting<WordLanguage> = {
  key: 'settings.wordLanguage',
  noun: $localize`language of the words`,
  label: $localize`Words in`,
  initial: WORD_LANGUAGES.find((code) => code === languageCode()) ?? 'en',
  choices: WORD_LANGUAGES.map((value) => ({
    value,
    label: LANGUAGES[value] ?? value,
    language: value,
  })),
};
