// This runs before the app, and so reads storage for itself.
import { LANGUAGES, SOURCE_LANGUAGE } from './languages';

/** A setting of this tab's player, unchecked, or null. */
export function storedSetting(key: string): unknown {
  try {
    const player =
      sessionStorage.getItem('parlour-player') ?? localStorage.getItem('parlour.player');
    const { id = 'guest' } = JSON.parse(player ?? '{}') as { id?: string };
    const own = localStorage.getItem(`parlour.player.${id}.${key}`);
    return JSON.parse(own ?? localStorage.getItem(`parlour.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

/** The player's own language or, if they have chosen none, the first of the browser's that Parlour has. */
export function chosenLanguage(): string {
  const wanted = [
    storedSetting('settings.language'),
    ...navigator.languages.map((tag) => tag.split('-')[0]),
  ];
  return (
    wanted.map(String).find((code) => Object.keys(LANGUAGES).includes(code)) ?? SOURCE_LANGUAGE
  );
}
