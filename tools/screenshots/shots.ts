import type { BrowserContextOptions, Page } from 'playwright-core';

/** How to reach one picture. Seeds are fixed, so that a retake differs only where the app does. */
export interface Shot {
  readonly route: string;
  readonly device: BrowserContextOptions;
  readonly play?: (page: Page) => Promise<void>;
}

const LAPTOP: BrowserContextOptions = { viewport: { width: 1280, height: 840 } };
const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 720 },
  deviceScaleFactor: 1.5,
  hasTouch: true,
  isMobile: true,
};

/** The README's pictures, by the names of their files. */
export const SHOTS: Readonly<Record<string, Shot>> = {
  home: { route: '', device: LAPTOP },
  mahjong: { route: 'mahjong?start=1&layout=turtle&seed=4', device: LAPTOP },
  'penny-pitch': {
    route: 'penny-pitch?seed=4',
    device: PHONE,
    async play(page) {
      await start(page, 'Ada');
      for (let toss = 0; toss < 9; toss++) await press(page, 'Toss');
    },
  },
  'rock-paper-scissors': {
    route: 'rock-paper-scissors?seed=1',
    device: PHONE,
    async play(page) {
      await start(page, 'Ada');
      await page.getByRole('radio', { name: 'Paper' }).check();
      await press(page, 'Throw');
      await page.getByRole('status').getByText(/paper/i).first().waitFor();
    },
  },
  'monkey-banana': {
    route: 'monkey-banana?seed=4',
    device: PHONE,
    async play(page) {
      await start(page, 'Ada');
      await press(page, 'Play');
    },
  },
  'word-scramble': {
    route: 'word-scramble?seed=4',
    device: { ...PHONE, colorScheme: 'dark' },
    async play(page) {
      await page.getByRole('radio', { name: 'Medium' }).check();
      await start(page, 'AL');
      await press(page, 'Hint');
    },
  },
};

async function start(page: Page, player: string): Promise<void> {
  await page.getByRole('textbox', { name: /^(Name|Initials)$/ }).fill(player);
  await press(page, 'Start');
  await page.waitForURL(/\/play/);
}

function press(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click();
}
