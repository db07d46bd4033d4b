import type { Page } from 'playwright-core';
import { eventually, startVisit } from '../support';
import { GAMES, mahjong, pennyPitch } from '../support/games';
import { expectAccessible, overflowOf } from '../support/looks';
import { expectGames, recordsIn, type Stored } from '../support/stores';
import { Table } from '../support/table';

const NOTE = 'parlour.playing.penny-pitch';

/** A game of Penny Pitch after one toss, and its save. */
async function savedGame() {
  const visit = await startVisit({ viewport: { width: 360, height: 640 } });
  const table = await Table.start(visit, pennyPitch);
  const position = await table.move();
  await expectGames(table.page, 'saves', ['Guest 1']);
  const [save] = await recordsIn(table.page, 'saves');
  return { visit, table, page: table.page, position, save: save! };
}

const withRecord = (save: Stored, changes: object) => ({
  ...save,
  record: { ...save.record, ...changes },
});

async function expectSetAside(page: Page, values: unknown[]) {
  await eventually(async () => {
    const kept = (await recordsIn(page, 'setAside')).map(({ value }) => value);
    expect(kept).toEqual(expect.arrayContaining(values));
    expect(kept).toHaveLength(values.length);
  });
  await page.getByText(`Parlour could not read ${values.length} stored record`).waitFor();
}

it('sets bad saves aside, leaves newer ones in place too, and resumes the sound one', async () => {
  const { visit, page, position, save } = await savedGame();
  const later = { ...save, savedAt: Date.now() + 60_000 };
  const tosses = Array(21).fill(save.record.moves[0]);
  const damaged = [
    { id: 'garbage', bytes: [1, 2, 3] },
    { ...withRecord(later, { moves: tosses }), id: 'illegal move' },
    { ...withRecord(later, { moves: [{ at: 0, move: 'cheat' }] }), id: 'unknown move' },
  ];
  const newer = [
    { ...later, id: 'newer format', version: 99 },
    { ...withRecord(later, { rulesVersion: 99 }), id: 'newer rules' },
  ];
  await recordsIn(page, 'saves', ...damaged, ...newer);
  await page.close();

  const table = await Table.join(visit, pennyPitch);
  await table.expectPosition(position);
  await expectSetAside(table.page, [...damaged, ...newer]);
  const left = await recordsIn(table.page, 'saves');
  expect(left).toEqual(expect.arrayContaining(newer));
  expect(left).toHaveLength(newer.length + 1);
  expect(await overflowOf(table.page)).toEqual([0, 0]);
  await expectAccessible(table.page);

  // Home does not go on offering what this version cannot play.
  await table.giveUp();
  await (await new Table(table.page, mahjong).start()).move();
  await table.go('');
  await table.page.getByRole('link', { name: 'Resume Mahjong' }).waitFor();
  expect(await table.page.getByRole('link', { name: 'Resume' }).count()).toBe(1);
});

it("falls back on the database when the tab's own note holds an illegal move", async () => {
  const { table, page, position, save } = await savedGame();
  const moves = [...save.record.moves, { at: 0, move: 'cheat' }];
  const text = JSON.stringify({ id: save.id, save: withRecord(save, { moves }) });
  await page.evaluate(([key, value]) => sessionStorage.setItem(key, value), [NOTE, text] as const);
  await page.reload();
  await table.expectPosition(position);
  await expectSetAside(page, [{ game: 'penny-pitch', text: expect.stringContaining('cheat') }]);
  await expectGames(page, 'saves', ['Guest 1']);
});

it('plays every game with garbage in every kind of storage, and keeps the garbage', async () => {
  const { table, page } = await savedGame();
  await table.finish();
  await expectGames(page, 'scores', ['Guest 20']);
  const [score] = await recordsIn(page, 'scores');
  const scores = [
    { ...score, id: 'damaged', player: 7 },
    { ...score, id: 'newer', version: 99 },
  ];
  const layouts = [{ id: 'garbage' }, { version: 1, id: 'no places', layout: { name: 'Odd' } }];
  await recordsIn(page, 'scores', ...scores);
  await recordsIn(page, 'layouts', ...layouts);
  const keys = ['settings.theme', ...GAMES.map(({ id }) => `${id}.options`)].map(
    (key) => `player.guest.${key}`,
  );
  const games = GAMES.map(({ id }) => id);
  const text = '{"cut sho';
  await page.evaluate(
    (garbage) => {
      for (const key of garbage.keys) localStorage.setItem(`parlour.${key}`, garbage.text);
      for (const id of garbage.games) sessionStorage.setItem(`parlour.playing.${id}`, garbage.text);
    },
    { keys, games, text },
  );
  await page.reload();
  await table.button('Start').waitFor();

  for (const game of [...GAMES].reverse()) await (await new Table(page, game).start()).move();
  await table.finish();
  await table.moveOn();
  expect(await table.topTen()).toEqual(['Guest', 'Guest']);
  await page.evaluate(() => (location.hash = '#/mahjong/gallery'));
  await eventually(async () =>
    expect(JSON.stringify(await recordsIn(page, 'setAside'))).toContain('no places'),
  );
  await expectSetAside(page, [
    ...scores,
    ...layouts,
    ...keys.map((key) => ({ key, text })),
    ...games.map((game) => ({ key: `playing.${game}`, text })),
  ]);
  expect(await recordsIn(page, 'scores')).toContainEqual(scores[1]);
});

it('lists what was set aside, even with garbage among it', async () => {
  const { table, page } = await savedGame();
  await recordsIn(page, 'setAside', { id: 'garbage' });
  await recordsIn(page, 'saves', { id: 'garbage' });
  await page.reload();
  await table.notice.getByRole('link').click();
  await page.getByText('It has no version.').first().waitFor();
  expect(JSON.stringify(await recordsIn(page, 'setAside'))).toContain('{"id":"garbage"}');
});

it.each(['mahjong?v=2&start=1&seed=7', 'penny-pitch/play?v=2&seed=7'])(
  'says that the link %s is from a newer version, and starts nothing',
  async (link) => {
    const page = await (await startVisit()).open(link);
    await page.getByText('It comes from a newer version of Parlour.').waitFor();
    await page.getByRole('button', { name: 'Start', exact: true }).waitFor();
    expect(page.url()).toMatch(/#\/[a-z-]+\?v=2$/);
    expect(await page.evaluate(() => Object.keys(sessionStorage))).toEqual([]);
  },
);
