export { chosenLanguage, storedSetting } from './chosen';
export { importLanguage, LANGUAGES, SOURCE_LANGUAGE } from './languages';
