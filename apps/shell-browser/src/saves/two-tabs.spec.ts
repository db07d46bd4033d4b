import { eventually, startVisit, type Visit } from '../support';
import { mahjong, pennyPitch, timedWords } from '../support/games';
import { expectAccessible } from '../support/looks';
import { addPlayer } from '../support/screen';
import { expectGames } from '../support/stores';
import { Table, titled } from '../support/table';

/** A browser whose tabs miss every broadcast, as frozen ones do. */
async function startDeafVisit(): Promise<Visit> {
  const visit = await startVisit();
  await visit.context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => undefined;
  });
  return visit;
}

/** Two tabs on one game of Penny Pitch, after so many tosses. */
async function share(visit: Visit, tosses: number): Promise<[Table, Table]> {
  const first = await Table.start(visit, pennyPitch);
  await first.playUntil(20 - tosses);
  await expectGames(first.page, 'saves', [`Guest ${tosses}`]);
  return [first, await Table.join(visit, pennyPitch)];
}

describe('two tabs with a player each', () => {
  it('keep both results once, and both tables follow', async () => {
    const visit = await startVisit();
    const tables = [
      await Table.start(visit, pennyPitch, 'ANN'),
      await Table.start(visit, pennyPitch, 'BOB'),
    ];
    for (const table of tables) await table.move();
    for (const table of tables) {
      await table.finish();
      await table.moveOn();
      await table.topTen();
    }
    for (const table of tables) {
      await eventually(async () => expect(await table.topTen()).toEqual(['ANN', 'BOB']));
    }
    await expectGames(tables[0]!.page, 'scores', ['ANN 20', 'BOB 20']);
  });

  it('each reload into their own, even once that has ended', async () => {
    const visit = await startVisit();
    const ann = await Table.start(visit, pennyPitch, 'ANN');
    const bob = await Table.start(visit, pennyPitch, 'BOB');
    const position = await bob.move();
    await ann.finish();
    await expectGames(ann.page, 'saves', ['BOB 1']);
    const end = await ann.position();

    await Promise.all([ann.page.reload(), bob.page.reload()]);
    await bob.expectPosition(position);
    await ann.expectPosition(end);
    await ann.moveOn();
    for (let reload = 0; reload < 2; reload++) {
      await ann.topTen();
      await ann.page.reload();
    }
    expect(await ann.topTen()).toEqual(['ANN']);
  });
});

describe('a player whose game is on show in one tab', () => {
  async function manage(deed: string) {
    const visit = await startVisit();
    const playing = await Table.start(visit, pennyPitch, 'ANN');
    await playing.move();
    await expectGames(playing.page, 'saves', ['ANN 1']);
    const other = new Table(await visit.open('players'), pennyPitch);
    await addPlayer(other.page, 'BOB');
    await other.page
      .getByRole('group', { name: 'ANN' })
      .getByRole('button', { name: deed })
      .press('Enter');
    return { playing, other };
  }

  it('plays on as whoever another tab has merged them into', async () => {
    const { playing, other } = await manage('Merge');
    await other.page.getByRole('radio', { name: 'BOB' }).press('Space');
    await other.page
      .getByRole('dialog')
      .getByRole('button', { name: 'Merge', disabled: false })
      .press('Enter');
    await expectGames(other.page, 'saves', ['BOB 1']);
    await playing.finish();
    await expectGames(other.page, 'scores', ['BOB 20']);
  });

  it('is sent home, and saves nothing more, once another tab has removed them', async () => {
    const { playing, other } = await manage('Remove');
    await other.page
      .getByRole('alertdialog')
      .getByRole('button', { name: 'Remove', disabled: false })
      .press('Enter');
    await playing.page.getByRole('radio', { name: 'Guest', checked: true }).waitFor();
    await expectGames(other.page, 'saves', []);
  });
});

describe('a game that one tab gives up', () => {
  it('is kept by another tab that is showing it', async () => {
    const [ann, bob] = await share(await startVisit(), 3);
    const position = await ann.position();
    await (await bob.startOver()).move();
    await expectGames(bob.page, 'saves', ['Guest 1', 'Guest 3']);
    await ann.page.reload();
    await ann.expectPosition(position);
  });

  it.each(titled([pennyPitch, mahjong]))('says so if it is kept, in %s', async (_, game) => {
    const visit = await startVisit();
    const player = await Table.start(visit, game);
    await player.move();
    await expectGames(player.page, 'saves', ['Guest 1']);
    const other = new Table(await visit.open(game.id), game);
    await other.button('Give up').press('Enter');
    await other.page
      .getByRole('alertdialog')
      .getByRole('button', { name: 'Give up' })
      .press('Enter');
    await other.page.getByText('It is open in another tab, so it has been kept.').waitFor();
    await player.move();
    await expectGames(player.page, 'saves', ['Guest 2']);
  });

  it('is let go of by a tab that is not', async () => {
    const [player, onlooker] = await share(await startVisit(), 3);
    await onlooker.go('penny-pitch');
    const offer = onlooker.page.getByText('A game is under way.');
    await offer.waitFor();
    await player.startOver();
    await offer.waitFor({ state: 'detached' });
    const position = await player.move();
    await expectGames(player.page, 'saves', ['Guest 1']);

    await onlooker.go('');
    await onlooker.page.getByRole('link', { name: 'Resume Penny Pitch' }).click();
    await onlooker.expectPosition(position);
  });
});

describe('a stale tab', () => {
  it('says at once that the game went on, and can take it up, turn and turn about', async () => {
    const [first, second] = await share(await startVisit(), 1);
    const further = await second.move();
    await first.staleDialog.waitFor();
    await expectAccessible(first.page);
    await first.press('Continue here');
    await first.expectPosition(further);

    const furthest = await first.move();
    await second.press('Continue here');
    await second.expectPosition(furthest);
    await expectGames(first.page, 'saves', ['Guest 3']);
  });

  it('takes a game from a tab whose clock is running, at the first asking', async () => {
    const visit = await startVisit();
    const first = await Table.start(visit, mahjong);
    await first.move();
    await expectGames(first.page, 'saves', ['Guest 1']);
    const second = await Table.join(visit, mahjong);
    await second.staleDialog.waitFor();
    const position = await first.move();
    await expectGames(first.page, 'saves', ['Guest 2']);

    await second.press('Continue here');
    await first.staleDialog.waitFor();
    await second.expectPosition(position);
    await second.resume();
    await second.move();
    await expectGames(first.page, 'saves', ['Guest 3']);
  });

  it('records once a Word Scramble that awaits "Continue" in both tabs', async () => {
    const visit = await startVisit();
    const first = await Table.start(visit, timedWords);
    await first.move();
    await expectGames(first.page, 'saves', ['Guest 1']);
    const second = await Table.join(visit, timedWords);
    await second.staleDialog.waitFor();
    await first.finish();
    await expectGames(first.page, 'scores', ['Guest 1']);
    await second.press('Continue here');
    const tables = [first, second];
    await Promise.all(tables.map((table) => table.moveOn()));
    for (const table of tables) expect(await table.topTen()).toEqual(['ANN']);
    await expectGames(first.page, 'scores', ['Guest 1']);
  });
});

describe('a stale tab that has missed the broadcast', () => {
  it('overwrites nothing by moving or by giving up', async () => {
    const visit = await startDeafVisit();
    const [mover, ahead] = await share(visit, 1);
    const quitter = await Table.join(visit, pennyPitch);
    await quitter.go('penny-pitch');
    await quitter.page.getByText('1 move made').waitFor();
    await ahead.move();
    const position = await ahead.move();
    await expectGames(ahead.page, 'saves', ['Guest 3']);

    await quitter.press('Give up');
    await quitter.page.getByRole('alertdialog').getByRole('button', { name: 'Give up' }).click();
    await quitter.go('');
    await quitter.page.getByRole('link', { name: 'Resume Penny Pitch' }).waitFor();
    await mover.move();
    await mover.press('Continue here');
    await mover.expectPosition(position);
    await expectGames(ahead.page, 'saves', ['Guest 3']);
  });

  it('records nothing by finishing, and takes up the end that counts', async () => {
    const visit = await startDeafVisit();
    const [stale, ahead] = await share(visit, 19);
    await ahead.finish();
    await expectGames(ahead.page, 'scores', ['Guest 20']);
    const end = await ahead.position();
    await (await ahead.start()).move();
    await expectGames(ahead.page, 'saves', ['Guest 1']);

    await stale.move();
    await stale.press('Continue here');
    await stale.expectPosition(end);
    await stale.moveOn();
    expect(await stale.topTen()).toEqual(['Guest']);
    await expectGames(ahead.page, 'scores', ['Guest 20']);
  });
});
