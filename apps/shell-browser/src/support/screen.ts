import type { Locator, Page } from 'playwright-core';

export function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name, exact: true });
}

export function press(page: Page, name: string): Promise<void> {
  return button(page, name).click();
}

/** Changes screen as a link would, without loading the page again. */
export async function goTo(page: Page, route: string): Promise<void> {
  await page.evaluate((hash) => void (location.hash = hash), `#/${route}`);
}
