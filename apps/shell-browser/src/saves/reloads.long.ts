// Run by `npm run test:long`. The judge is the screen: what it showed as made must come back.
import { createDice, itemAt } from '@parlour/shared/rules';
import { startVisit } from '../support';
import { EVERY_MODE, GAMES, untimedMonkey } from '../support/games';
import { endLastLook } from '../support/last-look';
import { summarise } from '../support/results';
import { occupyDatabase, recordsIn } from '../support/stores';
import { positionIn, Table } from '../support/table';

const RELOADS = Number(process.env['RELOADS'] ?? 200);
const RUN_SEED = Number(process.env['SEED'] ?? 1);
const LIMIT_MS = 900_000;
/** About how many of a game's moves get a reload. */
const RELOADS_A_GAME = 8;
/** How many moves are made in a game that only its clock will end. */
const TIMED_MOVES = 8;
/** Where the page leaves what it showed as it went. The app does not read this key. */
const WITNESS = 'witness';

const roll = createDice(RUN_SEED);
const counts = { atRest: 0, racingAMove: 0, racingTheEnd: 0, racingContinue: 0, afterTheEnd: 0 };
const reloadsMade = () => Object.values(counts).reduce((sum, count) => sum + count);

/**
 * Has the page reload itself a moment after an act, one time in three while the database is busy.
 * Gives the position that it showed last. The act must press a key.
 */
async function reloadAfter(table: Table, delay: number, act: () => Promise<void>) {
  const { page, game } = table;
  if (roll(3) === 0) await occupyDatabase(page);
  await page.evaluate(`
    addEventListener('keydown', () => setTimeout(() => location.reload(), ${delay}), { capture: true, once: true });
    addEventListener('pagehide', () => sessionStorage.setItem('${WITNESS}', (${positionIn})(${JSON.stringify(game.shows)})));
  `);
  await Promise.all([page.waitForEvent('load'), act()]);
  return (await page.evaluate((key) => sessionStorage.getItem(key), WITNESS))!;
}

/** A move that was shown must be there. One that was not may be, but no earlier one may be gone. */
async function raceMove(table: Table, history: string[]): Promise<void> {
  const { page, game } = table;
  const delay = Math.max(0, (game.lag ?? 0) + roll(60) - 20);
  let shown = '';
  await table.act(async (key) => {
    shown = await reloadAfter(table, delay, () => page.keyboard.press(key));
  });
  const restored = await table.position();
  if (shown !== history.at(-1)) expect(restored).toBe(shown);
  expect(history.slice(0, -1)).not.toContain(restored);
  if (restored !== history.at(-1)) history.push(restored);
}

/** Plays a game to its end among reloads, and gives every position that it passed through. */
async function playOut(table: Table): Promise<string[]> {
  const { page } = table;
  const history = [await table.position()];
  const length = await table.movesLeft();
  const isEndedByClock = length === Infinity;
  const movesLeft = async () =>
    isEndedByClock ? TIMED_MOVES + 1 - history.length : table.movesLeft();

  for (let left = await movesLeft(); left > 0; left = await movesLeft()) {
    const isLast = left === 1 && !isEndedByClock;
    if (!isLast && roll(isEndedByClock ? TIMED_MOVES : length) >= RELOADS_A_GAME) {
      history.push(await table.move());
      continue;
    }
    if (isLast || roll(3) > 0) {
      await raceMove(table, history);
      counts[isLast ? 'racingTheEnd' : 'racingAMove']++;
    } else {
      history.push(await table.move());
      await page.reload();
      expect(await table.position()).toBe(history.at(-1));
      counts.atRest++;
    }
    if (await table.movesLeft()) await table.resume();
  }

  if (isEndedByClock) {
    const runOut = await table.nearTheEnd();
    // The game notices within a second that its time is up, or else as the page goes.
    await reloadAfter(table, roll(1000), async () => {
      await runOut();
      await page.keyboard.press('Shift');
    });
    counts.racingTheEnd++;
  }
  expect(await table.position()).toBe(history.at(-1));
  return history;
}

/** Goes from a game's end to its final screen among reloads. */
async function goOn(table: Table): Promise<void> {
  const { page, game } = table;
  if (roll(2) === 0) {
    await table.ending.waitFor();
    await page.reload();
    counts.afterTheEnd++;
  }
  await table.ending.waitFor();
  const next = table.button('Continue');
  if (await next.isVisible()) await next.focus();
  await reloadAfter(table, roll(40), async () => {
    await page.keyboard.press('Enter');
    await endLastLook(page).catch(() => null);
  });
  counts.racingContinue++;

  // A press that came too late to count leaves the game at its end, or offers it from startup.
  await page.locator('router-outlet + *').first().waitFor({ state: 'attached' });
  if (!page.url().endsWith('/final')) {
    await table.go(`${game.id}/play`);
    await table.moveOn();
  }
  await table.topTen();
  if (roll(2) === 0) {
    await page.reload();
    counts.afterTheEnd++;
  }
}

it(
  `loses no move and doubles no score in ${RELOADS} reloads from seed ${RUN_SEED}`,
  async () => {
    const page = await (await startVisit({ reducedMotion: 'no-preference' })).open();
    const finished: string[] = [];
    const modes = [...EVERY_MODE];
    const quickModes = EVERY_MODE.filter((game) => game !== untimedMonkey);

    while (reloadsMade() < RELOADS || finished.length < GAMES.length) {
      const game = modes.shift() ?? itemAt(quickModes, roll(quickModes.length));
      const player = String.fromCharCode(65 + finished.length / 26, 65 + (finished.length % 26));
      const table = await new Table(page, game).start(player);
      const moves = (await playOut(table)).length - 1;
      await goOn(table);
      expect((await table.topTen()).filter((name) => name === player)).toEqual([player]);
      finished.push(`${player}: ${game.id}, ${moves} moves, ${await table.result()}`);

      const stored = (await recordsIn(page, 'scores')).map(
        ({ player, record, outcome }) =>
          `${player}: ${record.game}, ${record.moves.length} moves, ${summarise(record.game, outcome)}`,
      );
      expect(stored.sort()).toEqual(finished);
      expect(await recordsIn(page, 'saves')).toEqual([]);
      expect(await recordsIn(page, 'moves')).toEqual([]);
    }
    process.stdout.write(
      `${reloadsMade()} reloads in ${finished.length} games: ${JSON.stringify(counts)}\n`,
    );
  },
  LIMIT_MS,
);
