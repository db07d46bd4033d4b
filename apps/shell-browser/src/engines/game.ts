import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  labelled,
  sightOf,
  startingAs,
  startupOf,
  type Driver,
  type Sight,
  type Step,
} from '@parlour/shared/driver';
import { BUILD } from '@parlour/tools';
import { eventually } from '../support/eventually';
import { positionIn } from '../support/table';
import { textsOf } from './in-page';
import { inPage, perform, press, read } from './screen';
import type { Tab } from './tab';

const LOADING = labelled("The game's pictures");
const ENDING_BUTTONS = 'pl-end-banner button, pl-game-over-box dialog[open] button';

/** One game in a tab of Firefox or WebKit, played by its driver. */
export class Game {
  constructor(
    private readonly tab: Tab,
    private readonly driver: Driver,
  ) {}

  /** Starts it on the drivers' seed, in the arcade at an address. */
  static async start(tab: Tab, address: string, driver: Driver): Promise<Game> {
    const { options = [], opening = [] } = driver;
    await tab.open(`${address}#/${startupOf(driver)}`);
    await perform(tab, [...options, ...startingAs(driver, 'ANN'), ...opening]);
    return new Game(tab, driver);
  }

  /** What the play screen shows, once there is one and it has its pictures. */
  position(): Promise<string> {
    return eventually(async () => {
      expect(await this.tab.evaluate('location.hash')).toMatch(/\/(play|room)$/);
      const position = await inPage(this.tab, positionIn, this.driver.shows);
      expect(position).not.toBe('');
      expect(await inPage(this.tab, textsOf, LOADING)).toEqual([]);
      return position;
    });
  }

  /** Waits until it shows this position. */
  expectPosition(position: string): Promise<void> {
    return eventually(async () => expect(await this.position()).toBe(position));
  }

  /** Reloads the page. A game with a clock comes back paused, and is set going. */
  async reload(): Promise<void> {
    await this.tab.reload();
    if (this.driver.isTimed) await press(this.tab, 'Resume');
  }

  /** What the driver would do now. */
  async nextMove(): Promise<readonly Step[]> {
    const load = async (path: string): Promise<unknown> =>
      JSON.parse(await readFile(join(BUILD, path), 'utf8'));
    return this.driver.nextMove(await this.look(), load);
  }

  /** Makes one move, and gives the position that it leads to. */
  async move(): Promise<string> {
    const before = await this.position();
    await perform(this.tab, await this.nextMove());
    return eventually(async () => {
      const after = await this.position();
      expect(after).not.toBe(before);
      return after;
    });
  }

  /** Plays every move that is left. */
  async playOut(): Promise<void> {
    await this.position();
    while (this.driver.movesLeft(await this.look()) > 0) await this.move();
  }

  /** Plays on to the final screen, and gives the result in the words of its heading. */
  async finish(): Promise<string> {
    await this.playOut();
    await eventually(async () => {
      // Some endings wait for their button, and the others move on by themselves.
      const buttons = await inPage(this.tab, textsOf, ENDING_BUTTONS);
      if (buttons.some((text) => text.includes('Continue'))) await press(this.tab, 'Continue');
      expect(await this.tab.evaluate('location.hash')).toMatch(/\/final$/);
    });
    return read(this.tab, `${labelled('Result')} h2`);
  }

  private look(): Promise<Sight> {
    const { shows, reads = shows } = this.driver;
    const elements = `[...document.querySelectorAll(${JSON.stringify(reads)})]`;
    return this.tab.evaluate(`(${String(sightOf)})(${elements})`) as Promise<Sight>;
  }
}
