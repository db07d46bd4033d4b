import { join } from 'node:path';
import { diagramsOf, readManual, ROOT } from '@parlour/tools';
import type { Page } from 'playwright-core';
import { openContext } from './support/browser';

/** About the width at which a page of the manual is read. A wider diagram is shrunk to fit. */
const COLUMN = 830;
const SMALLEST_TEXT = 11;

declare const mermaid: { render(id: string, source: string): Promise<{ svg: string }> };

const diagrams = readManual().flatMap((page) =>
  diagramsOf(page).map((source, index) => ({ title: `${page.path} ${index + 1}`, source })),
);

let page: Page;

beforeAll(async () => {
  page = await (await openContext({ viewport: { width: COLUMN, height: 600 } })).newPage();
  await page.addScriptTag({ path: require.resolve('@mermaid-js/tiny/dist/mermaid.tiny.js') });
});

/** Draws a diagram in the column, and gives the size of its smallest text there, in pixels. */
function draw(source: string): Promise<number> {
  return page.evaluate(async (text) => {
    document.body.style.margin = '0';
    document.body.innerHTML = (await mermaid.render('diagram', text)).svg;
    const svg = document.querySelector('svg')!;
    const scale = svg.getBoundingClientRect().width / svg.viewBox.baseVal.width;
    const sizes = [...svg.querySelectorAll('text, p')].map((label) =>
      parseFloat(getComputedStyle(label).fontSize),
    );
    return sizes.length > 0 ? Math.min(...sizes) * scale : 0;
  }, source);
}

describe("the manual's diagrams", () => {
  it.each(diagrams)('$title renders, large enough to read', async ({ title, source }) => {
    const size = await draw(source);
    const path = join(ROOT, 'tmp', 'diagrams', `${title.replace(/\W+/g, '-')}.png`);
    await page.locator('svg').screenshot({ path });
    expect(size).toBeGreaterThanOrEqual(SMALLEST_TEXT);
  });

  it('would fail with a mistake in one', async () => {
    await expect(draw('classDiagram\nclass Open {')).rejects.toThrow('Parse error');
  });

  it('would fail with one too wide for the page', async () => {
    const row = Array.from({ length: 20 }, (_, index) => `class Box${index}`);
    expect(await draw(['classDiagram', ...row].join('\n'))).toBeLessThan(SMALLEST_TEXT);
  });
});
