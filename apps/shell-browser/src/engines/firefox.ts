import { launch } from 'puppeteer-core';
import { environmentAt, SCREEN, type Launch } from './tab';

/** Firefox's setting for downloading to a named folder. */
const NAMED_FOLDER = 2;

/** Starts Firefox with no window. It speaks WebDriver BiDi itself, so it needs no driver. */
export const launchFirefox: Launch = async ({ firefox }, home) => {
  const browser = await launch({
    browser: 'firefox',
    executablePath: firefox,
    env: environmentAt(home),
    defaultViewport: SCREEN,
    extraPrefsFirefox: {
      'browser.download.folderList': NAMED_FOLDER,
      'browser.download.dir': home,
      'browser.download.alwaysOpenPanel': false,
    },
  });
  const page = await browser.newPage();
  return {
    open: async (address) => void (await page.goto(address)),
    reload: async () => void (await page.reload()),
    evaluate: (expression) => page.evaluate(expression),
    press: (key) => page.keyboard.press(key === 'Space' ? ' ' : key),
    type: (text) => page.keyboard.type(text),
    click: (x, y) => page.mouse.click(x, y),
    resize: (size) => page.setViewport(size),
    close: () => browser.close(),
  };
};
