// Run by `npm run test:engines`. Each test has a server on a port of its own, and so empty storage.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { labelled, SEED } from '@parlour/shared/driver';
import { ensureEngines, openRoomOn, startRoomServer, type EnginePrograms } from '@parlour/tools';
import { untimedWords } from '@parlour/word-scramble/driver';
import { reportOf, steer } from '../rooms/support';
import { afterTest, eventually, scratchFolder, startSite } from '../support';
import { cleanUp } from '../support/clean-up';
import { mahjong, pennyPitch, rockPaperScissors, untimedMonkey } from '../support/games';
import { summarise } from '../support/results';
import { titled } from '../support/table';
import { launchFirefox } from './firefox';
import { Game } from './game';
import { middleOf, takeErrors } from './in-page';
import { expectWords, inPage, perform, press, read } from './screen';
import { SCREEN, type Tab } from './tab';
import { copyBuild, type WatchedBuild } from './watched-build';
import { launchWebKit } from './webkit';

/** Long enough to install both browsers on a machine that has neither. */
const INSTALL_LIMIT_MS = 600_000;

/** The five games, in modes that end without a wait for the clock. */
const GAMES = [pennyPitch, rockPaperScissors, mahjong, untimedMonkey, untimedWords];

let programs: EnginePrograms;
let build: WatchedBuild;

beforeAll(async () => {
  programs = await ensureEngines();
  build = copyBuild();
}, INSTALL_LIMIT_MS);
afterAll(() => build?.remove());

const newArcade = async () => (await startSite(build.arcade)).address;

describe.each([
  ['Firefox', launchFirefox],
  ['WebKit', launchWebKit],
])('%s', (_, launch) => {
  let home: string;
  let tab: Tab;

  beforeAll(async () => {
    home = mkdtempSync(join(tmpdir(), 'parlour-'));
    tab = await launch(programs, home);
  });
  afterAll(async () => {
    await tab?.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });

  /** Each address keeps its own errors, so they are read before the tab goes to another. */
  async function leave() {
    const errors = await inPage(tab, takeErrors);
    await tab.open('about:blank');
    if (errors) throw new Error(`The app logged:\n${errors}`);
  }
  afterEach(async () => {
    if (tab) afterTest(leave);
    await cleanUp();
  });

  it.each(titled(GAMES))('plays %s to its final screen, through a reload', async (_, driver) => {
    const game = await Game.start(tab, await newArcade(), driver);
    await game.move();
    const position = await game.move();
    await game.reload();
    await game.expectPosition(position);
    expect(await game.finish()).toMatch(/\d/);
    await expectWords(tab, 'This game');
  });

  it('takes a pair of Mahjong tiles by pointer', async () => {
    const game = await Game.start(tab, await newArcade(), mahjong);
    await game.position();
    const [first, second] = await Promise.all(
      (await game.nextMove())
        .filter((step) => 'pick' in step)
        .map(({ pick, index }) => inPage(tab, middleOf, pick, index)),
    );
    await tab.click(...first!);
    await tab.click(...second!);
    await eventually(async () => expect(await read(tab, labelled('Tiles left'))).toContain('22'));
  });

  it('makes a challenge link that gives the same deal in empty storage', async () => {
    const [mine, theirs] = [await newArcade(), await newArcade()];
    const game = await Game.start(tab, mine, mahjong);
    const dealt = await game.position();
    const result = await game.finish();
    await press(tab, 'Challenge');
    const link = await read(tab, 'pl-share-link input');
    expect(link).toContain(`${mine}#/mahjong/challenge?`);
    await leave();

    await tab.open(link.replace(mine, theirs));
    await press(tab, 'Start');
    await game.expectPosition(dealt);
    await expectWords(tab, `To beat: ${result}`);
  });

  it('downloads a backup that holds a result', async () => {
    const address = await newArcade();
    const result = await (await Game.start(tab, address, pennyPitch)).finish();
    await tab.open(`${address}#/data`);
    await press(tab, 'Export backup');
    const { scores } = await eventually(() => {
      const files = readdirSync(home).filter((name) => /^parlour-backup-.*\.json$/.test(name));
      expect(files).toHaveLength(1);
      return JSON.parse(readFileSync(join(home, files[0]!), 'utf8'));
    });
    expect(scores).toMatchObject([{ record: { game: pennyPitch.id, seed: SEED } }]);
    expect(summarise(pennyPitch.id, scores[0].outcome)).toBe(result);
  });

  it('joins a room, whose server stores the moves and gives a place', async () => {
    const server = await startRoomServer(['--data', scratchFolder()], '0', build.command);
    afterTest(() => server.stop());
    const room = await openRoomOn(server, { game: pennyPitch.id, options: { mode: 'classic' } });
    await tab.open(`${server.address}#/join/${room.code}`);
    await perform(tab, [{ fill: 'Name', text: 'Mia' }]);
    await press(tab, 'Join');
    await expectWords(tab, 'You are Mia.');
    await steer(server, room.id, { kind: 'begin', round: 0 });

    const game = new Game(tab, pennyPitch);
    await game.move();
    await eventually(async () => {
      const { rows } = await reportOf(server, room.id);
      expect(rows).toMatchObject([{ name: 'Mia', log: { moves: [{ move: 'toss' }] } }]);
    });
    await game.playOut();
    await press(tab, 'Continue');
    await expectWords(tab, 'Your place: 1');
  });

  it('gives home its old height when the screen is turned and turned back', async () => {
    async function heightAt(size: typeof SCREEN) {
      await tab.resize(size);
      await eventually(async () => expect(await tab.evaluate('innerWidth')).toBe(size.width));
      return inPage(tab, async () => {
        await document.fonts.ready;
        return document.documentElement.scrollHeight;
      });
    }
    await tab.open(await newArcade());
    // Once a dialog opens, the app has taken over from the page that was drawn ahead of it.
    await press(tab, 'Settings');
    await press(tab, 'Done');
    const height = await heightAt(SCREEN);
    expect(await heightAt({ width: SCREEN.height, height: SCREEN.width })).toBeGreaterThan(height);
    await eventually(async () => expect(await heightAt(SCREEN)).toBe(height));
  });

  it('sees the errors of a page, even after a reload', async () => {
    await tab.open(await newArcade());
    await inPage(tab, () => {
      reportError(new Error('thrown'));
      console.error('logged');
    });
    await tab.reload();
    expect(await inPage(tab, takeErrors)).toMatch(/thrown[^]*logged/);
  });
});
