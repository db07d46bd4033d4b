import type { Page } from 'playwright-core';
import type { Lab, Visit } from './lab';
import { entryFor, start, type Player } from './players';

/** Nothing more is coming once no request has ended for this long. The worker waits for longer. */
const QUIET = 700;

const START = 'form [type=submit]';
const TILES_WITH_FACES = 'pl-app:has([data-tile]) ~ #tiles-classic > svg';

/** The kilobytes that a visit has been sent, without headers. */
export interface Weight {
  readonly code: number;
  /** With fonts, pictures and words. */
  readonly all: number;
}

/** How the first screen arrived, with times in seconds. */
export interface FirstScreen extends Weight {
  readonly painted: number;
  /** When the app had taken over from the page that the server sent. */
  readonly running: number;
  readonly shift: number;
}

/** Loads home over the slow connection. */
export function firstScreen(lab: Lab): Promise<FirstScreen> {
  return lab.visit(async (visit) => {
    const running = await load(visit, '', 'pl-app pl-home li');
    const weight = await weightOf(visit.page);
    const [painted = NaN, shift] = await visit.page.evaluate((): [number | undefined, number] => [
      performance.getEntriesByName('first-contentful-paint')[0]?.startTime,
      probe.shift,
    ]);
    return { ...weight, painted: painted / 1000, running, shift };
  });
}

/** Loads Mahjong over the slow connection, and presses any "Start" at once. It waits for the faces too. */
export function firstBoard(
  lab: Lab,
  route: 'mahjong' | 'mahjong?start=1',
): Promise<{ seconds: number; shift: number }> {
  return lab.visit(async (visit) => {
    let seconds = await load(visit, route, route === 'mahjong' ? START : TILES_WITH_FACES);
    if (route === 'mahjong') {
      seconds = await visit.page.evaluate(
        async ([start, board]) => {
          document.querySelector<HTMLElement>(start)?.click();
          return (await probe.painted(board)) / 1000;
        },
        [START, TILES_WITH_FACES] as const,
      );
    }
    await weightOf(visit.page);
    return { seconds, shift: await visit.page.evaluate(() => probe.shift) };
  });
}

/** All that is sent on the way from home, through a game's startup screen, to its board. */
export function weightToBoard(lab: Lab, player: Player): Promise<Weight & { shift: number }> {
  return lab.visit(async (visit) => {
    const { page } = visit;
    await visit.open('');
    await page.locator(`pl-app a[href$="/${player.id}"]`).click();
    await start(page, player);
    return { ...(await weightOf(page)), shift: await page.evaluate(() => probe.shift) };
  }, entryFor(player));
}

async function load(visit: Visit, route: string, selector: string): Promise<number> {
  await visit.throttle();
  await visit.slowDown();
  await visit.open(route);
  return (await visit.page.evaluate((wanted) => probe.painted(wanted), selector)) / 1000;
}

async function weightOf(page: Page): Promise<Weight> {
  const read = (): Promise<[string, number][]> =>
    page.evaluate(() =>
      ['navigation', 'resource']
        .flatMap((type) => performance.getEntriesByType(type) as PerformanceResourceTiming[])
        .filter(({ transferSize, encodedBodySize }) => transferSize > encodedBodySize)
        .map(({ name, encodedBodySize }): [string, number] => [
          new URL(name).pathname,
          encodedBodySize,
        ]),
    );
  let [known, files] = [-1, await read()];
  while (files.length > known) {
    await page.waitForTimeout(QUIET);
    [known, files] = [files.length, await read()];
  }
  const kilobytesOf = (kind: RegExp): number =>
    files.reduce((sum, [path, bytes]) => sum + (kind.test(path) ? bytes : 0), 0) / 1000;
  return { code: kilobytesOf(/(\/|\.js|\.css)$/), all: kilobytesOf(/./) };
}
