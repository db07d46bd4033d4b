import type { Page } from 'playwright-core';
import type { Lab, Visit } from './lab';
import { entryFor, type Player } from './players';

/** How long a visitor looks at home before choosing a game, in milliseconds. */
const READING = 3000;

const START = 'form [type=submit]';
const HOME = 'pl-app pl-home li';

/** How a screen arrived. */
export interface Arrival {
  readonly seconds: number;
  /** The sum of its layout shifts. */
  readonly shift: number;
}

/** Loads home slowly. It is `painted` by the server's page, before the app has taken over. */
export function firstScreen(lab: Lab): Promise<Arrival & { painted: number }> {
  return lab.visit(async (visit) => {
    const seconds = await load(visit, '', HOME);
    const painted = await visit.page.evaluate(
      () => performance.getEntriesByName('first-contentful-paint')[0]?.startTime,
    );
    return { seconds, painted: (painted ?? NaN) / 1000, shift: await shiftOf(visit.page) };
  });
}

/** Follows a link to a game slowly, and presses any "Start" at once. */
export function coldBoard(
  lab: Lab,
  player: Player,
  serviceWorkers: 'allow' | 'block',
): Promise<Arrival> {
  const { id, dealsAtOnce, board = player.shows } = player;
  return lab.visit(
    async (visit) => {
      const first = await (dealsAtOnce
        ? load(visit, `${id}?start=1`, board)
        : load(visit, id, START));
      const seconds = dealsAtOnce ? first : (await press(visit.page, START, board)).painted;
      return { seconds, shift: await shiftOf(visit.page) };
    },
    { stored: entryFor(player), serviceWorkers },
  );
}

/** The seconds from a tap on a game's card to its startup screen, after a moment's reading on home. */
export function tapOnCard(lab: Lab, { id }: Player): Promise<number> {
  return lab.visit(async (visit) => {
    await load(visit, '', HOME);
    await visit.page.waitForTimeout(READING);
    const { pressed, painted } = await press(visit.page, `pl-app a[href$="/${id}"]`, START);
    return painted - pressed;
  });
}

/** Loads a route slowly, and gives the seconds until an element that matches has been painted. */
export async function load(visit: Visit, route: string, selector: string): Promise<number> {
  await visit.throttle();
  await visit.slowDown();
  await visit.open(route);
  return (await visit.page.evaluate((wanted) => probe.painted(wanted), selector)) / 1000;
}

/** Presses a control and waits for an element. Both times are seconds since the load began. */
function press(
  page: Page,
  control: string,
  awaited: string,
): Promise<{ pressed: number; painted: number }> {
  return page.evaluate(
    async ([from, to]) => {
      const pressed = performance.now() / 1000;
      document.querySelector<HTMLElement>(from)?.click();
      return { pressed, painted: (await probe.painted(to)) / 1000 };
    },
    [control, awaited] as const,
  );
}

/** Waits a moment first, for anything that comes late. */
async function shiftOf(page: Page): Promise<number> {
  await page.waitForTimeout(700);
  return page.evaluate(() => probe.shift);
}
