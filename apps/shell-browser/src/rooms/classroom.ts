import type { Driver } from '@parlour/shared/driver';
import { look, nextMove, perform, type RoomServer } from '@parlour/tools';
import { source as axe, type AxeResults } from 'axe-core';
import type { Page } from 'playwright-core';
import { eventually, PLAIN_HOST, startVisit, type VisitOptions } from '../support';

export const PHONE = { viewport: { width: 360, height: 640 } };

/** A browser of its own that reaches a server as one in a school would, by name and over plain HTTP. */
export async function visitTo(server: RoomServer, options: VisitOptions = {}) {
  const address = server.address.replace('127.0.0.1', PLAIN_HOST);
  const visit = await startVisit({
    ...options,
    site: { address, stop: () => undefined, restart: () => Promise.resolve() },
  });
  visit.allowErrors(/WebSocket|ERR_CONNECTION|ERR_INTERNET_DISCONNECTED/);
  return visit;
}

/** Presses by key, which is never taken for a stray tap. A dialog's control goes before the page's. */
export async function choose(
  page: Page,
  name: string,
  role: 'button' | 'link' | 'radio' = 'button',
) {
  const scope = (await page.locator('dialog[open]').count())
    ? page.locator('dialog[open]').last()
    : page;
  await scope.getByRole(role, { name, exact: true }).press(role === 'radio' ? 'Space' : 'Enter');
}

export async function codeOn(host: Page) {
  return (await host.getByRole('group', { name: 'Room code' }).innerText()).slice(-6);
}

export async function joinAs(page: Page, name: string) {
  await page.getByLabel('Name', { exact: true }).fill(name);
  await choose(page, 'Join');
  await page.getByText(`You are ${name}.`).waitFor();
}

/** Makes some moves, each once the last has shown. */
export async function makeMoves(page: Page, driver: Driver, count: number) {
  await page.locator(driver.shows).first().waitFor();
  for (let made = 0; made < count; made++) {
    const before = await look(page, driver);
    await perform(page, await nextMove(page, driver));
    await eventually(async () => expect(await look(page, driver)).not.toEqual(before));
  }
}

/** Expects axe to find nothing in either theme, and the page to be no wider than its window. */
export async function expectAccessible(page: Page) {
  await page.evaluate(axe);
  for (const theme of ['dark', 'light']) {
    await page.evaluate((each) => document.documentElement.setAttribute('data-theme', each), theme);
    const { violations } = await page.evaluate<AxeResults>('axe.run()');
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${theme} ${id}: ${html}`)),
    ).toEqual([]);
  }
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
  ).toBeLessThanOrEqual(0);
}
