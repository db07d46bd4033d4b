// Chromium stands in for older browsers, with one feature at a time taken away.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD } from '@parlour/tools';
import { Linter } from 'eslint';
import { eventually, startVisit } from './support';

const LACKS = {
  'Intl.Segmenter': 'delete Intl.Segmenter',
  ':has': "CSS.supports = (test) => !test.includes(':has')",
  'color-mix': "CSS.supports = (_, value = '') => !value.includes('color-mix')",
  lookbehind: `RegExp = new Proxy(RegExp, {
    construct(Plain, given) {
      if (given[0] === '(?<=a)b') throw new SyntaxError();
      return new Plain(...given);
    },
  })`,
};

it.each([
  [
    'Intl.Segmenter',
    'en-GB',
    'Mozilla/5.0 (Windows NT 6.1; rv:115.0) Firefox/115.0',
    'Firefox 125',
  ],
  [':has', 'es-MX', 'Mozilla/5.0 (X11; CrOS x86_64) Chrome/103.0 Safari/537.36', 'Este Chromebook'],
  ['color-mix', 'en', 'Mozilla/5.0 (Linux; Android 6.0) Chrome/106.0 Mobile', 'in the app store'],
  [
    'lookbehind',
    'fr',
    'Mozilla/5.0 (iPad; CPU OS 16_3 like Mac OS X) Safari/604.1',
    'Ouvre Réglages',
  ],
] as const)(
  'a browser without %s gets advice for its device, and no arcade',
  async (feature, locale, userAgent, advice) => {
    const visit = await startVisit({ locale, userAgent });
    await visit.context.addInitScript(LACKS[feature]);
    const page = await visit.context.newPage();
    await page.goto(`${visit.site.address}#/mahjong?start=1`, { waitUntil: 'networkidle' });
    await eventually(async () =>
      expect(await page.getByRole('alert').innerText()).toContain(advice),
    );
    expect(await page.innerText('body')).toBe(await page.getByRole('alert').innerText());
    expect(await page.locator('html').getAttribute('lang')).toBe(locale.slice(0, 2));
    expect(new URL(page.url()).hash).toBe('#/mahjong?start=1');
    expect(visit.requests.join()).not.toContain('chunk-');
  },
);

it('the check itself has no syntax that an old browser would refuse', () => {
  const [, check] = /<script>(.*?)<\/script>/s.exec(
    readFileSync(join(BUILD, 'index.html'), 'utf8'),
  )!;
  const languageOptions = { ecmaVersion: 5, sourceType: 'script' } as const;
  expect(check).toContain('Segmenter');
  expect(new Linter().verify(check!, { languageOptions })).toEqual([]);
});
