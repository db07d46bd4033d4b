import { chosenLanguage } from './chosen';

afterEach(() => jest.restoreAllMocks());

it.each([
  [['es-MX', 'en'], null, 'es'],
  [['de', 'fr-CA', 'en'], null, 'fr'],
  [['de'], null, 'en'],
  [['es'], '"en"', 'en'],
  [['fr'], '"system"', 'fr'],
  [['fr'], '"constructor"', 'fr'],
  [['fr'], '{damaged', 'fr'],
])('a browser in %j, with the setting %s, reads %s', (languages, setting, code) => {
  jest.spyOn(navigator, 'languages', 'get').mockReturnValue(languages);
  localStorage.setItem('parlour.player', '{"id":"mia"}');
  localStorage.setItem('parlour.player.leo.settings.language', '"es"');
  if (setting) localStorage.setItem('parlour.player.mia.settings.language', setting);
  expect(chosenLanguage()).toBe(code);
});
