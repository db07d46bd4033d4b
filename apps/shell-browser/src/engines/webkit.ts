import { Builder, Key as Keys } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote';
import { startDisplay } from './display';
import { environmentAt, type Key, type Launch } from './tab';

const CODES: Record<Key, string> = {
  Enter: Keys.RETURN,
  Space: Keys.SPACE,
  ArrowUp: Keys.ARROW_UP,
  ArrowDown: Keys.ARROW_DOWN,
  ArrowLeft: Keys.ARROW_LEFT,
  ArrowRight: Keys.ARROW_RIGHT,
};

/** Starts WebKitGTK's own small browser through its WebDriver server. It must have a display. */
export const launchWebKit: Launch = async ({ webKitDriver, xvfb }, home) => {
  const display = await startDisplay(xvfb);
  const service = new DriverService.Builder(webKitDriver)
    .setLoopback(true)
    .setEnvironment({ ...environmentAt(home), DISPLAY: display.name, GDK_BACKEND: 'x11' })
    .build();
  async function stop(): Promise<void> {
    await service.kill();
    await display.stop();
  }

  try {
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(await service.start())
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
    return {
      open: (address) => driver.get(address),
      reload: () => driver.navigate().refresh(),
      evaluate: (expression) => driver.executeScript(`return ${expression}`),
      press: (key) => driver.actions().sendKeys(CODES[key]).perform(),
      type: (text) => driver.actions().sendKeys(text).perform(),
      click: (x, y) => driver.actions().move({ x, y, duration: 0 }).click().perform(),
      resize: async (size) => void (await driver.manage().window().setRect(size)),
      close: () => driver.quit().finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
};
