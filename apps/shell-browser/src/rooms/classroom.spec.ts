import { BUILD, callApi, granted, openRoomOn, perform } from '@parlour/tools';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { eventually, scratchFolder, startVisit } from '../support';
import { GAMES, mahjong, pennyPitch } from '../support/games';
import { downloaded } from '../support/your-data';
import { choose, codeOn, expectAccessible, joinAs, makeMoves, PHONE, visitTo } from './classroom';
import { reportOf, serve, steer } from './support';

const WORDS = ['believe', 'ceiling', 'thief'];

async function wordOn(page: Page) {
  const sorted = (text: string) => text.toLowerCase().match(/[a-z]/g)!.sort().join('');
  const letters = sorted(await page.getByRole('group', { name: 'Scrambled word' }).innerText());
  return WORDS.find((word) => sorted(word) === letters)!;
}

async function spell(page: Page, { wrongly = false } = {}) {
  const word = await wordOn(page);
  const field = page.getByLabel('Your answer');
  await field.fill(wrongly ? word.replace(/ie|ei/, ([one, other]) => other! + one!) : word);
  await field.press('Enter');
  await page.getByText(wrongly ? 'Not that one' : `${word.toUpperCase()} is right`).waitFor();
}

describe('a room', () => {
  it('has a host and three browsers play a spelling round over plain HTTP, one of them by polling', async () => {
    const flags = ['--data', scratchFolder()];
    let server = await serve(flags);
    const hostVisit = await visitTo(server);
    const host = await hostVisit.open(`host?key=${server.key}`);
    expect(host.url()).toMatch(/#\/host$/);
    await choose(host, 'Word Scramble');
    await choose(host, 'Own word lists', 'link');
    await host.getByRole('textbox', { name: 'Words' }).fill(['Week 3', ...WORDS].join('\n'));
    await choose(host, 'Play');
    await choose(host, 'Open room');
    const code = await codeOn(host);

    const visits = [
      await visitTo(server, PHONE),
      await visitTo(server, PHONE),
      await visitTo(server, PHONE),
    ];
    await visits[2]!.context.routeWebSocket(/./, (socket) => socket.close());
    const mia = await visits[0]!.open(`join/${code}`);
    await expectAccessible(mia);
    await joinAs(mia, 'Mia');
    const leo = await visits[1]!.open();
    await choose(leo, 'Join a room', 'link');
    await leo.getByLabel('Room code').fill(code.toLowerCase());
    await joinAs(leo, '=Leo');
    const ava = await visits[2]!.open(`join/${code}`);
    await joinAs(ava, 'Ava');
    await host.getByText('Players: 3').waitFor();
    await expectAccessible(host);
    await choose(host, 'Begin');

    await spell(mia);
    await choose(host, 'Pause');
    await mia.getByText('Your teacher has paused the game.').waitFor();
    await choose(host, 'Resume');
    await mia.locator('dialog').waitFor({ state: 'detached' });

    // A move that is made with no server outlasts a reload.
    await server.stop('SIGKILL');
    await spell(mia);
    await mia.getByText('Reconnecting…').waitFor();
    await visits[0]!.context.setOffline(true);
    server = await serve(flags, server);
    await mia.goto('about:blank');
    await visits[0]!.context.setOffline(false);
    await mia.goBack();
    await mia.getByText('3/3').waitFor();
    await spell(mia);
    await choose(mia, 'Continue');
    await mia.getByText('Your place: 1').waitFor();
    await expectAccessible(mia);

    await spell(ava, { wrongly: true });
    await choose(ava, 'Hint');
    for (let left = WORDS.length; left > 0; left--) await spell(ava);
    await choose(ava, 'Continue');
    await ava.getByText('Your place: 2').waitFor();
    expect(
      visits[2]!.requests.filter((url) => url.includes('transport=polling')).length,
    ).toBeGreaterThan(5);

    // A move that is made in time counts, though it arrives after the end.
    await visits[1]!.context.setOffline(true);
    await visits[1]!.context.routeWebSocket(/./, (socket) => socket.close());
    await server.stop();
    server = await serve(flags, server);
    await spell(leo);
    await host.getByText('Finished: 2 of 3').waitFor();
    await expectAccessible(host);
    await choose(host, 'End round');
    await host.locator('dialog[open]').waitFor();
    await choose(host, 'End round');
    await host.getByText('Round over').waitFor();
    await spell(leo);
    await choose(host, 'Report', 'link');
    await host.getByRole('cell', { name: 'Incomplete' }).waitFor();
    await visits[1]!.context.setOffline(false);
    await leo.getByText('This round is over.').waitFor();
    await eventually(async () => {
      await choose(host, 'Refresh');
      expect(await host.getByRole('cell', { name: 'Did not finish' }).count()).toBe(1);
    });
    await expectAccessible(host);

    const lines = readFileSync(await downloaded(host, 'Export CSV'), 'utf8').split('\r\n');
    expect(lines.slice(1, 4)).toEqual([
      expect.stringMatching(
        /^"'=Leo","stopped",3,\d+,"\d+ points",1,[\d.]+,100,[\d.]+,"Right first time","Not reached","Not reached"$/,
      ),
      expect.stringMatching(
        /^"Ava","finished",2,900,"900 points",5,[\d.]+,67,[\d.]+,"With hints \(\w+\)","Right first time","Right first time"$/,
      ),
      expect.stringMatching(/^"Mia","finished",1,950,/),
    ]);
    await choose(host, 'Practise these');
    await host.getByText('Practice: Week 3').waitFor();

    // The list goes to the same class, and a reload on another screen keeps a pupil in it.
    await mia.goto(mia.url().replace(/#.*/, '#/'));
    await mia.reload();
    await choose(host, 'Play Practice: Week 3');
    await choose(host, 'Open room');
    await choose(host, 'Begin');
    await mia.getByLabel('Your answer').waitFor();
    await choose(mia, 'Quit');
    await mia.getByText('The round is on.').waitFor();

    const scores = await visits[0]!.open('word-scramble/scores');
    await scores.getByRole('row', { name: /Mia.*950 points/ }).waitFor();
    for (const [visit, secret] of [
      [hostVisit, server.key],
      [visits[0]!, 'secret'],
    ] as const) {
      expect(
        readFileSync(await downloaded(await visit.open('data'), 'Export backup'), 'utf8'),
      ).not.toContain(secret);
    }
  }, 180_000);

  it('plays each of the five games in turn with the same people, and the host watches each replay', async () => {
    const server = await serve(['--data', scratchFolder()]);
    const host = await (await visitTo(server)).open(`host?key=${server.key}`);
    const mia = await (await visitTo(server)).open('join');
    for (const [round, game] of GAMES.entries()) {
      if (round > 0) await choose(host, 'Another game', 'link');
      await choose(host, game.title);
      await host.getByRole('button', { name: 'Open room' }).waitFor();
      await perform(host, game === mahjong ? [] : game.options);
      await choose(host, 'Open room');
      await host.getByRole('heading', { name: game.title }).waitFor();
      if (round === 0) {
        await mia.getByLabel('Room code').fill(await codeOn(host));
        await joinAs(mia, 'Mia');
      }
      await choose(host, 'Begin');
      await mia.waitForURL(new RegExp(`${game.id}/room$`));
      await perform(mia, game.opening);
      await makeMoves(mia, game, 1);
      const room = host.url().slice(-32);
      await eventually(async () =>
        expect((await reportOf(server, room)).rows[0]!.log.moves).not.toEqual([]),
      );

      await steer(server, room, { kind: 'end', round });
      await mia.getByText('This round is over.').waitFor();
      await choose(host, 'Report', 'link');
      await choose(host, 'Watch');
      await host.getByRole('slider').waitFor();
      await choose(host, 'Close');
      await host.getByRole('table', { name: 'Results' }).waitFor();
      expect(await host.getByRole('columnheader', { name: 'Expected' }).count()).toBe(
        [1, 2, 0, 0, 0][round],
      );
      if (round < 2) await expectAccessible(host);
      await choose(host, 'Back to the room', 'link');
    }
  }, 180_000);

  it('is homework with one try each, for two pupils on one tablet', async () => {
    const server = await serve(['--data', scratchFolder()]);
    const host = await (await visitTo(server, PHONE)).open(`host?key=${server.key}`);
    await host.goto(`${server.address}#/host?key=${server.key}`);
    await choose(host, 'Homework', 'radio');
    await host.getByText('Pupils cannot reach this address from home.').waitFor();
    await expectAccessible(host);
    await choose(host, 'Penny Pitch');
    await choose(host, 'Open room');
    await host.getByText('Open until').waitFor();
    const code = await codeOn(host);

    const visit = await visitTo(server, PHONE);
    const tablet = await visit.open(`join/${code}`);
    await joinAs(tablet, 'Mia');
    await choose(tablet, 'Play', 'link');
    await makeMoves(tablet, pennyPitch, 3);
    await choose(tablet, 'Reset');
    await tablet.getByText('In a room you get one go at each round.').waitFor();
    await tablet.close();

    const next = await visit.open(`join/${code}`);
    await next.getByLabel('Name').fill('mia');
    await choose(next, 'Join');
    await next.getByText('Somebody has that name already.').first().waitFor();
    await joinAs(next, 'Leo');
    await choose(next, 'Leave the room');
    expect(await next.getByText('Carry on as').allTextContents()).toEqual(['Carry on as Leo']);
    await choose(next, 'Mia', 'radio');
    await choose(next, `Carry on as Mia ${code}`);
    await choose(next, 'Play', 'link');
    await makeMoves(next, pennyPitch, 17);
    await choose(next, 'Continue');
    await next.getByText('Your place: 1').waitFor();
    expect(await next.getByRole('link', { name: 'Play', exact: true }).count()).toBe(0);

    await choose(host, 'Players');
    await host.locator('dialog[open]').waitFor();
    await choose(host, 'Mia finished');
    await host.getByLabel('Name').fill('Mia B');
    await expectAccessible(host);
    await choose(host, 'Rename');
    await next.getByText('You are Mia B.').waitFor();
    granted(await callApi(server, 'DELETE', `rooms/${host.url().slice(-32)}`));
    await next.getByText('You are no longer in that room').waitFor();
  });

  it('puts a second tab back on the moves that the server has', async () => {
    const server = await serve(['--data', scratchFolder()]);
    const { code } = await openRoomOn(server, {
      game: 'penny-pitch',
      options: { mode: 'classic' },
      until: Date.now() + 3_600_000,
    });
    const visit = await visitTo(server);
    const first = await visit.open(`join/${code}`);
    await joinAs(first, 'Mia');
    await choose(first, 'Play', 'link');
    const second = await visit.open('join');
    await choose(second, `Carry on as Mia ${code}`);
    await choose(second, 'Play', 'link');
    await makeMoves(second, pennyPitch, 0);
    await makeMoves(first, pennyPitch, 3);
    const [{ id }] = granted(await callApi<[{ id: string }]>(server, 'GET', 'rooms'));
    await eventually(async () =>
      expect((await reportOf(server, id)).rows[0]!.log.moves).toHaveLength(3),
    );

    await choose(second, 'Toss');
    await second.getByText('Your game has been put back').waitFor();
    await eventually(async () =>
      expect(await second.getByLabel('Tosses left').textContent()).toContain('17'),
    );
  });
});

it('a static copy has no way into rooms, and neither fetches nor stores their code', async () => {
  const scripts = readdirSync(BUILD).filter(
    (name) =>
      name.endsWith('.js') && /socket\.io|Room code/.test(readFileSync(join(BUILD, name), 'utf8')),
  );
  const visit = await startVisit();
  const page = await visit.open('join/BCDFHJ');
  await page.getByRole('heading', { name: 'Today' }).waitFor();
  await page.goto(`${visit.site.address}#/penny-pitch/room`);
  await page.getByRole('button', { name: 'Start' }).waitFor();
  const fetched = [...visit.requests, readFileSync(join(BUILD, 'ngsw.json'), 'utf8')].join();
  expect(scripts).not.toEqual([]);
  expect(scripts.filter((name) => fetched.includes(name))).toEqual([]);
});
