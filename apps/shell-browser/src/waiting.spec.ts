// No clock and no count runs while the board cannot be read.
import { startupOf } from '@parlour/shared/driver';
import { startGame } from '@parlour/tools';
import { eventually, startVisit, type Visit } from './support';
import { mahjong, rockPaperScissors } from './support/games';
import { expectGames } from './support/stores';
import { Table } from './support/table';

const TILES = '**/art/tiles-classic.svg';
const HOUR = 3_600_000;

/** A browser whose timers can be run on, every one in its turn. */
async function startTimedVisit(): Promise<Visit> {
  const visit = await startVisit();
  await visit.context.clock.install();
  return visit;
}

/** Presses Mahjong's "Start", and does not wait for the board. */
async function dealMahjong(visit: Visit): Promise<Table> {
  const table = new Table(await visit.open(startupOf(mahjong)), mahjong);
  await startGame(table.page, mahjong, 'ANN');
  return table;
}

/** Expects the clock to stand still for a minute, and gives what it shows. */
async function expectHeld(table: Table): Promise<number> {
  const shown = await table.clock();
  await table.page.clock.runFor(60_000);
  expect(await table.clock()).toBe(shown);
  return shown;
}

/** Expects the clock to go on from a reading, with no minute added, and a pair to be taken. */
async function expectToGoOn(table: Table, from: number): Promise<void> {
  await eventually(async () => expect(await table.clock()).toBeGreaterThan(from));
  expect(await table.clock()).toBeLessThan(from + 30);
  await table.move();
}

const blankTiles = ({ page }: Table) =>
  page
    .locator('[data-tile] use')
    .evaluateAll((all: SVGUseElement[]) => all.map((use) => use.getBBox().width === 0));

async function expectPictures(table: Table): Promise<void> {
  await table.position();
  await eventually(async () => expect(new Set(await blankTiles(table))).toEqual(new Set([false])));
}

describe("Mahjong's clock", () => {
  it('waits for tile pictures that are slow, under a sign of loading', async () => {
    const visit = await startTimedVisit();
    let answer!: () => void;
    const answered = new Promise<void>((resolve) => (answer = resolve));
    await visit.context.route(TILES, (route) => answered.then(() => route.continue()));
    const table = await dealMahjong(visit);
    await table.loading.waitFor();
    const shown = await expectHeld(table);

    answer();
    await expectPictures(table);
    await expectToGoOn(table, shown);
  });

  it('starts by itself after pictures that were refused once', async () => {
    const visit = await startVisit();
    visit.allowErrors(/503/);
    await visit.context.route(TILES, (route) => route.fulfill({ status: 503 }), { times: 1 });
    const table = await dealMahjong(visit);
    await expectPictures(table);
    await expectToGoOn(table, 0);
    expect(visit.requests.filter((url) => url.endsWith('tiles-classic.svg'))).toHaveLength(2);
  });

  it('waits while the pictures are refused every time, which is said', async () => {
    const visit = await startTimedVisit();
    visit.allowErrors(/503/);
    await visit.context.route(TILES, (route) => route.fulfill({ status: 503 }));
    const table = await dealMahjong(visit);
    await table.page.getByRole('alert').getByText('pictures could not be loaded').waitFor();
    const shown = await expectHeld(table);

    await visit.context.unroute(TILES);
    await table.press('Try again');
    await expectPictures(table);
    await expectToGoOn(table, shown);
  });

  it('pauses when an hour goes by unannounced, as in sleep, and does not count it', async () => {
    const table = await Table.start(await startVisit(), mahjong);
    await table.move();
    const shown = await table.clock();
    await table.jump(HOUR);
    await table.cover.waitFor();
    await table.resume();
    await expectToGoOn(table, shown);
  });
});

describe("Rock Paper Scissors' deciding count", () => {
  /** Asks for a new game in the middle of that count, and leaves the question open for a minute. */
  async function interrupt(): Promise<Table> {
    const table = await Table.start(await startTimedVisit(), rockPaperScissors);
    const { clock, keyboard } = table.page;
    await table.playUntil(1);
    await table.act(async (key) => {
      await clock.pauseAt((await table.page.evaluate(() => Date.now())) + 60_000);
      await keyboard.press(key);
    });
    await clock.runFor(500);
    await keyboard.press('n');
    await clock.runFor(60_000);
    await clock.resume();
    await table.page.getByRole('alertdialog', { name: 'New game?' }).waitFor();
    expect(await table.movesLeft()).toBe(1);
    return table;
  }

  it('waits behind a dialog, so a match that is given up has no score', async () => {
    const table = await interrupt();
    await table.press('New game');
    await table.button('Start').waitFor();
    await table.page.clock.runFor(60_000);
    await expectGames(table.page, 'saves', []);
    await expectGames(table.page, 'scores', []);
  });

  it('goes on once the dialog closes', async () => {
    const table = await interrupt();
    await table.press('Keep playing');
    await expectGames(table.page, 'scores', ['Guest 4']);
  });
});
