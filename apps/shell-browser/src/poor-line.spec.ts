// A line that is slow or drops, and an address that is spoilt on its way.
import { readdirSync, readFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { BUILD, serveUnderSubPath } from '@parlour/tools';
import type { Page } from 'playwright-core';
import { afterTest, eventually, startVisit, type VisitOptions } from './support';
import { goTo, press } from './support/screen';

type Mishap = (response: ServerResponse, serve: () => void) => void;

const MISHAPS: Record<string, Mishap> = {
  'a 503': (response) => response.writeHead(503).end(),
  'a dropped line': (response) =>
    response
      .writeHead(200, { 'Content-Type': 'text/javascript', 'Content-Length': 1000 })
      .write('//', () => response.destroy()),
};
const CHUNK = /chunk-/;

/** A visit to a server that lets `line.mishap` answer for the files that `line.hits` picks. */
async function visitOnPoorLine(options: VisitOptions = {}) {
  const line: { hits: (path: string) => boolean; mishap: Mishap } = {
    hits: () => false,
    mishap: MISHAPS['a 503']!,
  };
  const { address, close: stop } = await serveUnderSubPath(BUILD, 0, ({ url }, reply, serve) =>
    line.hits(url) ? line.mishap(reply.raw, serve) : serve(),
  );
  afterTest(stop);
  const visit = await startVisit({ ...options, site: { address, stop, restart: jest.fn() } });
  visit.allowErrors(/(chunk|main)-/);
  return { visit, line };
}

/** Picks each file that matches, the first time that it is asked for. */
function firstTime(pattern: RegExp) {
  const seen = new Set<string>();
  return (path: string) => pattern.test(path) && !seen.has(path) && Boolean(seen.add(path));
}

const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();
const startButton = (page: Page) => page.getByRole('button', { name: 'Start' });

describe('a script that fails', () => {
  it.each(Object.keys(MISHAPS))('once, by %s, is fetched again with no reload', async (mishap) => {
    const { visit, line } = await visitOnPoorLine();
    Object.assign(line, { hits: firstTime(CHUNK), mishap: MISHAPS[mishap] });
    const page = await visit.open();
    const origin = await page.evaluate(() => performance.timeOrigin);
    await press(page, 'Settings');
    await page.getByRole('dialog').waitFor();
    await page.keyboard.press('Escape');
    await follow(page, 'Mahjong solitaire');
    await startButton(page).waitFor();
    expect(await page.evaluate(() => performance.timeOrigin)).toBe(origin);
  });

  it('every time is named, and a tap opens it once the line is back', async () => {
    const { visit, line } = await visitOnPoorLine();
    line.hits = (path) => CHUNK.test(path);
    const page = await visit.open();
    await follow(page, 'Penny Pitch');
    expect(await page.getByRole('alert').innerText()).toContain('Penny Pitch could not be loaded.');
    line.hits = () => false;
    await follow(page, 'Penny Pitch');
    await startButton(page).waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  it.each([CHUNK, /main-/])('once as a link opens, as %s does, is fetched again', async (name) => {
    const { visit, line } = await visitOnPoorLine();
    line.hits = firstTime(name);
    const page = await visit.context.newPage();
    await page.goto(`${visit.site.address}#/penny-pitch`, { waitUntil: 'commit' });
    // The page reloads unless its screen comes first, and the two may come at the same moment.
    await eventually(async () => {
      await startButton(page).waitFor();
      expect(await page.title()).toBe('Penny Pitch · Parlour');
    });
  });

  it('does not reload a page whose screen has come after all', async () => {
    const page = await (await startVisit()).open('penny-pitch');
    const fate = await page.evaluate(
      () =>
        new Promise((resolve) => {
          addEventListener('beforeunload', () => resolve('reloaded'));
          // The page asks whether the server is there, and has decided by the next task.
          window.fetch = async () => (setTimeout(resolve, 0, 'stayed'), new Response());
          document.querySelector('body > link')!.dispatchEvent(new Event('error'));
        }),
    );
    expect(fate).toBe('stayed');
  });

  it('is never imported before it has been fetched', () => {
    const code = readdirSync(BUILD)
      .filter((name) => /^(main|chunk)-/.test(name))
      .map((name) => readFileSync(join(BUILD, name), 'utf8'))
      .join('\n');
    const all = code.match(/import\(.\.\/chunk-/g);
    expect(code.match(/fetchScripts\([^)]+\)\.then\(\(\)=>import\(/g)).toHaveLength(all!.length);
  });
});

describe('on a slow line', () => {
  it('a wait for code shows, and moves nothing', async () => {
    const { visit, line } = await visitOnPoorLine();
    const held: (() => void)[] = [];
    line.hits = (path) => CHUNK.test(path);
    line.mishap = (_, serve) => held.push(serve);
    const page = await visit.open();
    const before = await page.locator('pl-home').boundingBox();
    await follow(page, 'Penny Pitch');
    await page.getByText('Loading…').waitFor();
    expect(await page.locator('pl-home').boundingBox()).toEqual(before);

    line.hits = () => false;
    for (const serve of held) serve();
    await startButton(page).waitFor();
    expect(await page.getByText('Loading…').count()).toBe(0);
  });

  it('the games come while home is read, so that a tap asks for no code', async () => {
    const { visit, line } = await visitOnPoorLine();
    const page = await visit.open();
    await page.waitForLoadState('networkidle');
    line.hits = (path) => CHUNK.test(path);
    line.mishap = jest.fn();
    await follow(page, 'Word Scramble');
    await startButton(page).waitFor();

    await page.getByRole('radio', { name: 'Hard' }).check();
    await eventually(async () => expect(visit.requests.join()).toContain('words/hard.json'));
  });

  it('a link to a game fetches no other game', async () => {
    const visit = await startVisit();
    const page = await visit.open('penny-pitch');
    await page.waitForLoadState('networkidle');
    const [others] = await page
      .locator('template[data-route=mahjong]')
      .evaluateAll((all) =>
        all.map((each) =>
          (each as HTMLTemplateElement).content.querySelector('link')!.getAttribute('href')!,
        ),
      );
    expect(others).toMatch(CHUNK);
    expect(visit.requests.join()).not.toContain(others);
  });

  it('a game opens while the service worker is still storing files', async () => {
    const { visit, line } = await visitOnPoorLine({ serviceWorkers: 'allow' });
    line.hits = (path) => path.includes('tiles-classic');
    line.mishap = jest.fn();
    const page = await visit.open('players');
    await eventually(async () => expect(line.mishap).toHaveBeenCalled());
    await goTo(page, 'penny-pitch');
    await startButton(page).waitFor();
    expect(await page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  });
});

it('a link opens with a stray percent sign after it', async () => {
  const page = await (await startVisit()).open('penny-pitch?seed=7%');
  expect(new URL(page.url()).hash).toBe('#/penny-pitch?seed=7');
});
