import { readFileSync } from 'node:fs';
import { eventually, newProfile, startSite, startVisit } from './support';
import { untilStored } from './support/stored-files';

const FOREIGN = /\/languages\/|\/words\/\w\w\//;

it('an English visitor downloads no other language, even for offline play', async () => {
  const visit = await startVisit({ serviceWorkers: 'allow', locale: 'en-GB' });
  await untilStored(await visit.open());
  expect(visit.requests.filter((address) => FOREIGN.test(address))).toEqual([]);
  expect(visit.requests.some((address) => address.endsWith('words/easy.json'))).toBe(true);
});

it('after one visit in French, its screens and its words work offline', async () => {
  const site = await startSite();
  const options = {
    site,
    profile: newProfile(),
    serviceWorkers: 'allow',
    locale: 'fr-FR',
  } as const;
  const first = await startVisit(options);
  const home = await first.open();
  await untilStored(home);
  await eventually(async () => {
    const kept = await home.evaluate(() =>
      Promise.all(
        ['languages/fr.js', 'words/fr/medium.json'].map(
          async (file) => !!(await caches.match(file)),
        ),
      ),
    );
    expect(kept).toEqual([true, true]);
  });
  await (await first.context.newCDPSession(home)).send('Network.clearBrowserCache');
  await first.context.close();
  site.stop();

  const page = await (await startVisit(options)).open('word-scramble/daily');
  await page.getByRole('button', { name: 'Vérifier' }).waitFor();
  await page.locator('button[lang=fr]').first().waitFor({ state: 'attached' });
});

it('a player changes language in mid-game and loses nothing, and the next player keeps theirs', async () => {
  const page = await (await startVisit({ locale: 'en-US' })).open('penny-pitch?seed=3');
  const press = (name: string, role: 'button' | 'radio' = 'button') =>
    page.getByRole(role, { name, exact: true }).press(role === 'radio' ? 'Space' : 'Enter');
  await press('Add player');
  await page.getByRole('textbox', { name: 'Name' }).fill('Mia');
  await page.keyboard.press('Enter');
  await page.getByRole('radio', { name: 'Mia' }).waitFor();
  await press('Start');
  await press('Toss');
  await press('Settings');
  await press('Español', 'radio');
  await page.locator('html[lang=es] main pl-stat').first().waitFor();
  expect(await page.locator('main pl-stat b').allInnerTexts()).toContain('19');

  await press('Salir');
  await press('Invitado', 'radio');
  await page.locator('html[lang=en]').getByRole('radio', { name: 'Guest' }).waitFor();
});

it('a language that cannot be fetched leaves the arcade in English, and Settings says so', async () => {
  const visit = await startVisit({ locale: 'es-ES' });
  visit.allowErrors(/503/);
  await visit.context.route(FOREIGN, (route) => route.fulfill({ status: 503 }));
  const page = await visit.open();
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByText('That language will come').waitFor();
  expect(await page.locator('html').getAttribute('lang')).toBe('en');
});

it.each([
  ['fr-FR', /^\uFEFFgame;options;.*\r\n"[\w-]+";"[^"]*";"[^"]*";\w+;\d+;"[^"]*";\d+(,\d+)?;/],
  ['es-ES', /^\uFEFFgame;options;/],
  ['es-MX', /^\uFEFFgame,options,/],
])('the CSV has the separators of a spreadsheet in %s', async (locale, start) => {
  const page = await (await startVisit({ locale })).open('data');
  await page
    .locator('input[type=file]')
    .setInputFiles(`${__dirname}/fixtures/version-1/backup.json`);
  await page
    .getByText(/\d+ (scores|resultados)/)
    .first()
    .waitFor();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: /CSV/ }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(start);
});
