// The page as it is before its scripts arrive, and if they never do.
import { eventually, startVisit, type VisitOptions } from './support';

/** Opens a route with every script held back until `arrive` or `fail` is called. */
async function beforeScripts(route: string, options: VisitOptions = {}, theme = 'system') {
  const visit = await startVisit(options);
  const page = await visit.context.newPage();
  let settle!: (fate: 'continue' | 'abort') => void;
  const fate = new Promise<'continue' | 'abort'>((resolve) => (settle = resolve));
  await page.route('**/*.js', async (request) => request[await fate]());
  await page.addInitScript(
    (chosen) => localStorage.setItem('parlour.settings.theme', `"${chosen}"`),
    theme,
  );
  await page.goto(`${visit.site.address}#/${route}`, { waitUntil: 'commit' });
  return {
    visit,
    page,
    fail: () => settle('abort'),
    async arrive() {
      settle('continue');
      await page.locator('#first-paint').waitFor({ state: 'detached' });
    },
  };
}

describe('before the scripts arrive', () => {
  it('home is painted in the chosen theme, just as the app will draw it', async () => {
    const { page, arrive } = await beforeScripts('', {}, 'dark');
    const boxes = () =>
      page
        .locator('pl-home :is(h1, li, a, button)')
        .evaluateAll((all) =>
          all.map((each) => JSON.stringify([each.textContent, each.getBoundingClientRect()])),
        );
    await page.getByRole('link', { name: 'Word Scramble', exact: true }).waitFor();
    expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
    await eventually(async () =>
      expect(await page.evaluate(() => document.fonts.status)).toBe('loaded'),
    );
    const drawn = await boxes();
    await arrive();
    await eventually(async () => expect(await boxes()).toEqual(drawn));
  });

  it('a card can be followed', async () => {
    const { page, arrive } = await beforeScripts('');
    await page.getByRole('link', { name: 'Penny Pitch', exact: true }).click();
    await page.getByText('Loading…').waitFor();
    await arrive();
    await page.getByRole('button', { name: 'Start' }).waitFor();
    expect(await page.title()).toBe('Penny Pitch · Parlour');
  });

  it('the focus and the scroll can be moved, and stay where they are', async () => {
    const { page, arrive } = await beforeScripts('', { viewport: { width: 360, height: 400 } });
    const link = page.getByRole('link', { name: 'Word Scramble', exact: true });
    await link.waitFor();
    await link.focus();
    const scrolled = await page.evaluate(() => scrollY);
    expect(scrolled).toBeGreaterThan(0);
    await arrive();
    await eventually(async () =>
      expect(await page.evaluate(() => [document.activeElement?.textContent, scrollY])).toEqual([
        'Word Scramble',
        scrolled,
      ]),
    );
  });

  it("a link into a game shows that game's card, and asks for its code at once", async () => {
    const { visit, page } = await beforeScripts('mahjong?start=1');
    await page.getByText('Loading…').waitFor();
    expect(await page.locator('h2').allTextContents()).toEqual(['Mahjong solitaire']);
    await eventually(async () => expect(visit.requests.join()).toContain('chunk-'));
    expect(visit.requests.join()).not.toMatch(/tiles-classic|posters/);
  });
});

describe('the page says so', () => {
  it.each(['', 'mahjong'])('if the scripts of #/%s never arrive', async (route) => {
    const { visit, page, fail } = await beforeScripts(route);
    visit.allowErrors(/ERR_FAILED|Failed to fetch dynamically/);
    fail();
    await page.getByRole('alert').waitFor();
    expect(await page.getByRole('alert').innerText()).toContain('Parlour could not start.');
  });

  it('if scripts are switched off', async () => {
    const visit = await startVisit({ javaScriptEnabled: false });
    const page = await visit.context.newPage();
    await page.goto(visit.site.address);
    expect(await page.locator('noscript p').boundingBox()).toMatchObject({
      y: expect.closeTo(12, 0),
    });
  });
});
