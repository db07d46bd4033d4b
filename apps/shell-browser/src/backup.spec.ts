import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { eventually, limitStorage, newProfile, startVisit, type Visit } from './support';
import { choose, downloaded, report } from './support/your-data';

const NAME = '=<b>Zoë</b>';

async function toss(visit: Visit, pennies: number): Promise<Page> {
  const page = await visit.open('penny-pitch');
  await page.getByLabel('Name').fill(NAME);
  await page.getByRole('button', { name: 'Start' }).click();
  for (let penny = 0; penny < pennies; penny++) {
    await page.getByRole('button', { name: 'Toss' }).click();
  }
  return page;
}

const expectHolding = (page: Page, what: string) =>
  page.getByText(`This browser holds ${what}.`).waitFor();

/** A backup of many results, each of about a kilobyte that does not compress away. */
function backupOf(count: number): string {
  const scores = Array.from({ length: count }, (_, seed) => ({
    version: 1,
    id: `game-${seed}`,
    player: 'Ann',
    seeding: 'random',
    category: 'classic',
    finishedAt: seed,
    outcome: { result: 'finished', score: 20, rank: [-20], summary: '20 points' },
    record: {
      game: 'penny-pitch',
      rulesVersion: 1,
      setup: { mode: 'classic' },
      seed,
      moves: Array.from({ length: 20 }, (_, at) => ({ at: at * seed, move: 'toss' })),
      elapsed: 19 * seed,
    },
  }));
  const rest = { preferences: { name: '"Ann"' }, saves: [], layouts: [], setAside: [] };
  return JSON.stringify({ format: 'parlour-backup', version: 1, scores, ...rest });
}

describe('Your data', () => {
  it('carries scores and a saved game to another browser, once, however the file was re-saved', async () => {
    const home = await startVisit();
    await toss(home, 20);
    await toss(home, 3);
    const source = await home.open('data');
    await expectHolding(source, '1 score and 1 saved game');
    const text = readFileSync(await downloaded(source, 'Export backup'), 'utf8');
    const table = readFileSync(await downloaded(source, 'Export scores as CSV'), 'utf8');
    expect(table.split('\r\n')).toEqual([
      expect.stringContaining('player,result,score'),
      expect.stringContaining(`"penny-pitch","20 tosses","'${NAME}",finished,`),
      '',
    ]);

    const school = await startVisit();
    const page = await school.open('data');
    await choose(page, Buffer.from(`\uFEFF${text}`, 'utf16le'));
    await report(page, /^Imported 1 score, 1 saved game and \d+ settings\.$/);
    await choose(page, `\uFEFF${text}`);
    await report(page, 'There was nothing new in that backup.');
    await expectHolding(page, '1 score and 1 saved game');
    await (await school.open('penny-pitch/play')).getByText(NAME).waitFor();
  });

  it('shows the progress of an import', async () => {
    const page = await (await startVisit()).open('data');
    const seen = await page.evaluateHandle(() => {
      const shares = new Set<number>();
      const note = () => shares.add(document.querySelector('progress')?.position ?? -1);
      new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
      return shares;
    });
    await choose(page, backupOf(2000));
    await report(page, 'Imported 2000 scores and 1 setting.');
    const shares = await seen.evaluate((set) => [...set]);
    expect(shares.filter((share) => share > 0 && share < 1).length).toBeGreaterThan(1);
  });

  it('refuses a file that is malformed, newer or too large, with the cause, and takes none of it', async () => {
    const page = await (await startVisit()).open('data');
    const sound = backupOf(3);
    for (const [content, cause] of [
      [sound.slice(0, 900), 'It is cut short'],
      [sound.replace('"toss"', '"nudge"'), 'Score 1 cannot be read. Its "moves.0.move"'],
      [sound.replace('"finishedAt":2', '"finishedAt":"soon"'), 'Score 3 cannot be read.'],
      [sound.replace('"version":1', '"version":99'), 'It comes from a newer version'],
      [sound.padEnd(100 * 1024 * 1024 + 1), 'It is over the limit of 100 MB.'],
    ] as const) {
      await choose(page, content);
      await report(page, `Nothing was imported from backup.json. ${cause}`);
    }
    await page.reload();
    await expectHolding(page, 'no scores or games');
  });

  it('takes none of a backup for which there is no room', async () => {
    const page = await (await startVisit({ profile: newProfile() })).open('data');
    await limitStorage(page, 100_000);
    await choose(page, backupOf(2000));
    await report(page, "Nothing was imported from backup.json. This browser's storage is full.");
    await page.reload();
    await expectHolding(page, 'no scores or games');
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });

  it('is deleted after a confirmation, even while another tab is in a game', async () => {
    const visit = await startVisit();
    await toss(visit, 20);
    const playing = await toss(visit, 3);
    const page = await visit.open('data');
    await page.getByRole('button', { name: 'Delete my data' }).click();
    await page.getByRole('button', { name: 'Keep it' }).click();
    await page.reload();
    await expectHolding(page, '1 score and 1 saved game');

    await page.getByRole('button', { name: 'Delete my data' }).click();
    await page.getByRole('button', { name: 'Delete everything' }).click();
    await report(page, 'Your data has been deleted');
    await eventually(() => expect(playing.url()).toMatch(/#\/$/));
    expect(await playing.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
    await playing.close();
    await page.reload();
    await expectHolding(page, 'no scores or games');
  });
});
