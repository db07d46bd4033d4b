import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { mahjongRules } from '@parlour/mahjong/model';
import { monkeyBananaRules } from '@parlour/monkey-banana/model';
import { pennyPitchRules } from '@parlour/penny-pitch/model';
import { rockPaperScissorsRules } from '@parlour/rock-paper-scissors/model';
import { migrated, readGame, readRecord, type StoreName } from '@parlour/shared/formats';
import {
  outcomeAt,
  type GameResult,
  type GameRules,
  type Player,
  type Save,
} from '@parlour/shared/rules';
import { wordScrambleRules } from '@parlour/word-scramble/model';
import { eventually, startVisit, type Visit } from './support';
import { button, goTo, press } from './support/screen';
import { recordsIn } from './support/stores';
import { fixture, plant } from './support/versions';
import { choose, exportBackup, report } from './support/your-data';

const GAMES: GameRules[] = [
  pennyPitchRules,
  rockPaperScissorsRules,
  mahjongRules,
  monkeyBananaRules,
  wordScrambleRules,
];

/** The records of a backup in their present formats, and its preferences. */
function contentsOf(text: string) {
  const file = migrated('backup', JSON.parse(text));
  const all = (store: StoreName) =>
    (file[store] as unknown[]).map((stored) => {
      const reading = readRecord(store, stored);
      if (!reading.ok) throw new Error(reading.reason.kind);
      return reading.value;
    });
  return {
    preferences: file['preferences'],
    players: all('players') as Player[],
    scores: all('scores') as GameResult[],
    saves: all('saves') as Save[],
    givenUp: all('givenUp'),
    layouts: all('layouts'),
    // Lists that were preferences come in no order.
    lists: all('lists').sort((one, other) => one.id.localeCompare(other.id)),
    drafts: all('drafts'),
    setAside: all('setAside'),
  };
}

const escaped = (text: string) => text.replace(/[.()]/g, '\\$&');

async function exported(visit: Visit) {
  const page = await visit.open('data');
  const text = await exportBackup(page);
  await page.close();
  return contentsOf(text);
}

describe.each(
  readdirSync(join(__dirname, 'fixtures')).filter((name) => name.startsWith('version-')),
)('what %s stored', (folder) => {
  const backup = fixture(folder, 'backup.json');
  const stored = contentsOf(backup);
  // The first release had names, but no players.
  const { players: listed, ...games } = stored;
  // Whoever it remembered becomes the player.
  const preferences = {
    player: expect.stringContaining('"Zoë"'),
    ...(games.preferences as object),
  };
  const expected = { ...games, preferences };
  const names =
    listed.length > 0 ? listed.map(({ name }) => name) : stored.saves.map(({ player }) => player);

  it.each(GAMES)('replays in $id: results to the same end, and saves to mid-game', (rules) => {
    const own = ({ record }: Save | GameResult) => record.game === rules.id;
    const [scores, saves] = [stored.scores.filter(own), stored.saves.filter(own)];
    expect(Math.min(scores.length, saves.length)).toBeGreaterThan(0);
    for (const { record, outcome, category, seat } of scores) {
      const played = readGame(rules, record);
      expect(played.ok && outcomeAt(rules, played.value, seat)).toEqual(outcome);
      expect(rules.category(record.setup)).toBe(category);
    }
    for (const { record } of saves) {
      expect(readGame(rules, record)).toMatchObject({ value: { record, outcome: null } });
    }
  });

  it('opens whole as a backup', async () => {
    const visit = await startVisit();
    const page = await visit.open('data');
    await choose(page, backup);
    await report(page, 'Imported');
    const { players, ...rest } = contentsOf(await exportBackup(page));
    expect(rest).toEqual(expected);
    expect(players.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
  });

  it('opens whole as a database, and every game resumes from it', async () => {
    const visit = await startVisit();
    await plant(visit, folder);
    const { players, ...rest } = await exported(visit);
    expect(rest).toEqual(expected);

    const page = await visit.open();
    expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
    for (const { id, playerId, player, record } of stored.saves) {
      await goTo(page, '');
      const { name = 'Guest' } = players.find((each) => each.id === playerId) ?? {};
      await page.getByRole('radio', { name, exact: true }).press('Space');
      await goTo(page, `${record.game}/play?id=${encodeURIComponent(id)}`);
      await page.waitForURL(/\/play$/);
      await page.getByRole('banner').getByText(player).waitFor({ state: 'attached' });
      await goTo(page, record.game);
      await page.getByText('is under way.').first().waitFor();
      if (record.game !== 'mahjong') continue;
      await goTo(page, 'mahjong/gallery');
      await page.getByRole('radio', { name: 'My layouts' }).press('Space');
      await page.getByRole('button', { name: /Step/ }).waitFor();
    }
    const after = await exported(visit);
    expect(after.setAside).toEqual(stored.setAside);
    expect(after.saves.map(({ record }) => record)).toEqual(
      stored.saves.map(({ record }) => record),
    );
  });

  it('opens each challenge, with its options and its result to beat', async () => {
    const challenges: Record<'route' | 'player' | 'options' | 'result', string>[] = JSON.parse(
      fixture(folder, 'challenges.json'),
    );
    const visit = await startVisit();
    // A link must give the same game whatever has become of the word list.
    await visit.context.route('**/words/*', (request) => request.abort());
    const page = await visit.open();
    for (const { route, player, options, result } of challenges) {
      await goTo(page, route);
      const bill = page.getByRole('heading', { name: `${player} challenges you` }).locator('..');
      expect(await bill.innerText()).toMatch(
        new RegExp(`${escaped(options)}\\s+To beat\\s+${escaped(result)}$`),
      );

      await page.getByRole('button', { name: 'Start' }).click();
      await page.getByRole('banner').getByText(`To beat: ${result}`).waitFor();
      await press(page, 'New game');
      await button(page, 'Daily').waitFor();
    }
  });

  it.each<{ route: string; shows?: string; leadsTo?: string; deals?: object }>(
    JSON.parse(fixture(folder, 'links.json')),
  )('opens the link #/$route', async ({ route, shows, leadsTo = route, deals }) => {
    const visit = await startVisit();
    const page = await visit.open(route);
    await page.waitForURL(`${visit.site.address}#/${leadsTo}`);
    if (shows) await page.getByText(shows).waitFor();
    const saves = deals ? [{ record: deals }] : [];
    await eventually(async () => expect(await recordsIn(page, 'saves')).toMatchObject(saves));
  });
});
