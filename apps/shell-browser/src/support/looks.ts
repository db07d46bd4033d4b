import axe from 'axe-core';
import type { Page } from 'playwright-core';

const RULES = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** Expects axe to find no breach of WCAG 2.2 AA or of its best practices, in either theme. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(`${axe.source};null`);
  const faults = await page.evaluate(async (runOnly) => {
    const found: string[] = [];
    for (const theme of ['light', 'dark']) {
      document.documentElement.dataset['theme'] = theme;
      for (const animation of document.getAnimations()) {
        if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
      }
      const inPage = (window as unknown as { axe: typeof axe }).axe;
      const { violations } = await inPage.run({ runOnly, preload: false });
      for (const { id, nodes } of violations) {
        found.push(...nodes.map(({ html }) => `(${theme}) ${id}: ${html.slice(0, 160)}`));
      }
    }
    return found;
  }, RULES);
  expect(faults).toEqual([]);
}

/** By how many pixels the page exceeds its window, across and down. */
export function overflowOf(page: Page): Promise<number[]> {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return [scrollWidth - clientWidth, scrollHeight - clientHeight];
  });
}
