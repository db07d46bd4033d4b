import type { Page } from 'playwright-core';

export const press = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).click();

const figure = (page: Page, name: string, value: string) =>
  page.getByRole('group', { name }).getByText(value, { exact: true }).waitFor();

/** For each game's id, how to get from its startup screen to a board that answers the player. */
export const FIRST_MOVES: Record<string, (page: Page) => Promise<void>> = {
  async 'penny-pitch'(page) {
    await press(page, 'Start');
    await press(page, 'Toss');
    await figure(page, 'Tosses left', '19');
  },
  async 'rock-paper-scissors'(page) {
    await page.getByRole('textbox', { name: 'Name' }).fill('Ann');
    await press(page, 'Start');
    await page.getByRole('radio', { name: 'Rock' }).check();
    await press(page, 'Throw');
    await page.getByText('One, two, three').first().waitFor({ state: 'attached' });
  },
  async mahjong(page) {
    await press(page, 'Start');
    // A hint comes from the solver's thread.
    await press(page, 'Hint');
    const hinted = page.locator('[aria-description^="hinted"]');
    await hinted.nth(1).waitFor();
    for (const tile of await hinted.elementHandles()) await tile.click();
    await figure(page, 'Tiles left', '142');
  },
  async 'monkey-banana'(page) {
    await press(page, 'Start');
    await press(page, 'Play');
    const field = page.getByRole('img', { name: /^Field/ });
    const before = (await field.getAttribute('aria-label'))!;
    await page.keyboard.press(before.includes('Monkey at row 1,') ? 'ArrowDown' : 'ArrowUp');
    await page.getByRole('img', { name: before }).waitFor({ state: 'detached' });
  },
  async 'word-scramble'(page) {
    await page.getByRole('textbox', { name: 'Initials' }).fill('A');
    await page.getByRole('radio', { name: 'Hard' }).check();
    await press(page, 'Start');
    await page.getByRole('group', { name: 'Scrambled word' }).getByRole('button').first().waitFor();
  },
};

/** Changes screen as a link would, without loading the page again. */
export async function goTo(page: Page, route: string): Promise<void> {
  await page.evaluate((hash) => (location.hash = hash), `#/${route}`);
}
