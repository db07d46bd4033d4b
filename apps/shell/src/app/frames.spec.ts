import '@testing-library/jest-dom';
import 'fake-indexeddb/auto';
import { provideLocationMocks } from '@angular/common/testing';
import { ApplicationRef } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { Router } from '@angular/router';
import { Database, GAME_STORES, ScoreDao } from '@parlour/shared/storage';
import { fireEvent, render, screen, within } from '@testing-library/angular';
import user from '@testing-library/user-event';
import { IDBFactory } from 'fake-indexeddb';
import { App } from './app';
import { appConfig } from './app.config';

/** Waits for what storage has been asked, and for all that follows from its answers. */
async function settled(): Promise<void> {
  for (let turn = 0; turn < 3; turn++) {
    await TestBed.inject(Database).write(GAME_STORES, () => Promise.resolve());
    await TestBed.inject(ApplicationRef).whenStable();
  }
}

/** Answers every request for a sprite with this status. */
function serveSprites(status: number): void {
  jest.spyOn(XMLHttpRequest.prototype, 'send').mockImplementation(function (this: XMLHttpRequest) {
    const responseXML = new DOMParser().parseFromString('<svg/>', 'image/svg+xml');
    Object.defineProperties(this, {
      status: { value: status },
      responseXML: { value: responseXML },
    });
    this.dispatchEvent(new Event('loadend'));
  });
}

const address = () => TestBed.inject(Router).url;
const button = (name: string) => screen.getByRole('button', { name });
const figure = (name: string) => screen.getByRole('group', { name }).lastChild?.textContent;
const cover = () => screen.queryByRole('heading', { name: 'Paused' });

async function go(to: string): Promise<void> {
  await TestBed.inject(Router).navigateByUrl(to);
  await settled();
}

async function visit(to: string): Promise<void> {
  await render(App, { providers: [appConfig.providers, provideLocationMocks()] });
  await go(to);
}

/** Presses buttons in turn: each in the open pop-up, if there is one. */
async function press(...names: string[]): Promise<void> {
  for (const name of names) {
    const area = screen.queryByRole('alertdialog') ?? document.body;
    fireEvent.click(within(area).getByRole('button', { name }));
    await settled();
  }
}

async function addPlayer(name: string): Promise<void> {
  await press('Add player');
  const dialog = within(await screen.findByRole('dialog'));
  fireEvent.input(dialog.getByRole('textbox', { name: 'Name' }), { target: { value: name } });
  await press('Save');
  await settled();
}

async function startPennyPitch(): Promise<void> {
  await visit('/penny-pitch?seed=7');
  await addPlayer('<i>Ada</i>');
  await press('Start');
}

async function tossAllTwenty(): Promise<void> {
  button('Toss').focus();
  await user.keyboard('{Enter}'.repeat(20));
}

/** A timed game with its clocks running and one move made. */
async function startMonkeyBanana(): Promise<void> {
  await visit('/monkey-banana?seed=7');
  await press('Start', 'Play');
  await user.keyboard('{ArrowUp}');
}

beforeEach(() => {
  localStorage.clear();
  globalThis.indexedDB = new IDBFactory();
  for (const sprite of document.querySelectorAll('[data-sprite]')) sprite.remove();
  serveSprites(200);
});
afterEach(() => jest.restoreAllMocks());

describe('the startup frame', () => {
  it('says that a fixed seed ranks apart', async () => {
    await visit('/penny-pitch?seed=7');
    expect(screen.getByText(/The seed is fixed at 7/)).toBeVisible();
    await go('/penny-pitch');
    expect(screen.queryByText(/The seed is fixed/)).toBeNull();
  });

  it('says in a pop-up why a game could not start, and stays', async () => {
    await visit('/penny-pitch?seed=lucky');
    await press('Start');
    expect(screen.getByRole('alertdialog', { name: 'The game could not start' })).toHaveTextContent(
      '"lucky" is not',
    );
    await press('OK');
    expect(screen.queryByRole('alertdialog')).toBeNull();
    expect(button('Start')).toBeVisible();
  });

  it('does not call a bad seed fixed, and offers to drop it', async () => {
    await visit('/penny-pitch?seed=lucky');
    expect(screen.queryByText(/The seed is fixed/)).toBeNull();
    await user.click(screen.getByRole('link', { name: 'Play without it' }));
    await settled();
    await press('Start');
    expect(address()).toBe('/penny-pitch/play');
  });

  it.each(['mia', 'GUEST'])('adds no second player called %s', async (name) => {
    await visit('/penny-pitch');
    await addPlayer('Mia');
    await addPlayer(name);
    expect(screen.getByRole('textbox', { name: 'Name' })).toHaveAccessibleDescription(
      /There is already a player called (Mia|Guest)/,
    );
  });

  it("takes another player's name, typed over one's own, for that player", async () => {
    await visit('/rock-paper-scissors');
    await addPlayer('Leo');
    await addPlayer('Mia');
    fireEvent.input(screen.getByRole('textbox', { name: 'Name' }), { target: { value: 'leo' } });
    await press('Start', 'Quit');
    expect(screen.getByRole('radio', { name: 'Leo' })).toBeChecked();
  });

  it("keeps a link's layout when somebody taps their face", async () => {
    await visit('/mahjong?layout=crab');
    await addPlayer('Mia');
    expect(await screen.findByRole('group', { name: 'Layout' })).toHaveTextContent('Crab');
  });

  it('starts no match for one player', async () => {
    await visit('/penny-pitch');
    await press('Together', 'Start');
    expect(screen.getByRole('alertdialog')).toHaveTextContent('Tap two to four faces');
  });

  it('takes the first of a repeated parameter', async () => {
    await visit('/mahjong?layout=crab&layout=fish');
    expect(await screen.findByRole('group', { name: 'Layout' })).toHaveTextContent('Crab');
  });

  it('leads back to a game that is under way', async () => {
    await startPennyPitch();
    await press('Toss');
    await go('/penny-pitch');
    fireEvent.click(screen.getByRole('link', { name: 'Resume' }));
    await settled();
    expect(figure('Tosses left')).toBe('19');
  });

  it('asks before "Start" replaces that game, and a stray Enter resumes it', async () => {
    await startPennyPitch();
    await press('Toss');
    await go('/penny-pitch');
    await press('Start');
    expect(screen.getByRole('alertdialog', { name: 'A game is under way' })).toHaveTextContent(
      '<i>Ada</i> has a game saved here: Classic, 1 move made.',
    );
    await user.keyboard('{Enter}');
    await settled();
    expect(figure('Tosses left')).toBe('19');
  });

  it('gives that game up only after a question', async () => {
    await startPennyPitch();
    await press('Toss');
    await go('/penny-pitch');
    await press('Give up', 'Keep it');
    expect(screen.getByRole('link', { name: 'Resume' })).toBeVisible();
    await press('Give up', 'Give up');
    expect(screen.queryByRole('link', { name: 'Resume' })).toBeNull();
  });
});

it('"Quit" in play goes home with no question, and keeps the game', async () => {
  await startPennyPitch();
  await press('Toss', 'Quit');
  expect(address()).toBe('/');
  await go('/penny-pitch/play');
  expect(figure('Tosses left')).toBe('19');
});

describe.each([
  ['New game', '/penny-pitch'],
  ['Reset', '/penny-pitch/play'],
])('"%s" in play', (deed, destination) => {
  it('acts at once when there is nothing to lose', async () => {
    await startPennyPitch();
    await press(deed);
    expect([address(), screen.queryByRole('alertdialog')]).toEqual([destination, null]);
  });

  it('asks first after a move, and a stray Enter keeps the game', async () => {
    await startPennyPitch();
    await press('Toss', deed);
    expect(screen.getByRole('alertdialog', { name: `${deed}?` })).toBeVisible();
    await user.keyboard('{Enter}');
    await settled();
    expect(screen.queryByRole('alertdialog')).toBeNull();
    expect(figure('Tosses left')).toBe('19');
  });

  it('gives the game up on a yes', async () => {
    await startPennyPitch();
    await press('Toss', deed, deed);
    expect(address()).toBe(destination);
    expect(await TestBed.inject(Database).read((open) => open.count('saves'))).toBe(0);
  });
});

describe('the play frame', () => {
  it('shows who is playing, as text, and no "Pause" without a clock', async () => {
    await startPennyPitch();
    expect(screen.getByText('<i>Ada</i>')).toBeVisible();
    expect(screen.queryByRole('button', { name: 'Pause' })).toBeNull();
  });

  it.each([
    ['on "Pause"', () => press('Pause')],
    [
      'when the tab is hidden',
      () => {
        jest.spyOn(document, 'hidden', 'get').mockReturnValueOnce(true);
        fireEvent(document, new Event('visibilitychange'));
      },
    ],
    ['after a visit to another screen', () => go('/').then(() => go('/monkey-banana/play'))],
  ])('covers the board %s, until "Resume"', async (_, interrupt) => {
    const isCovered = () => screen.getByRole('img').closest('.covered') !== null;
    await startMonkeyBanana();
    await interrupt();
    expect(cover()).toBeVisible();
    expect(isCovered()).toBe(true);

    await press('Resume');
    expect(cover()).toBeNull();
    expect(isCovered()).toBe(false);
  });

  it('stops the clock while it asks, and starts it again on a no', async () => {
    await startMonkeyBanana();
    await press('New game');
    expect(cover()).toBeVisible();
    await press('Keep playing');
    expect(cover()).toBeNull();
  });

  it('names pictures that did not come, and shows the board once they have', async () => {
    serveSprites(503);
    await visit('/mahjong?layout=sprat&seed=5');
    await screen.findByText(/Some pictures could not be loaded/, {}, { timeout: 10_000 });
    await press('Start');
    const alert = await screen.findByRole('alert', {}, { timeout: 10_000 });
    expect(alert).toHaveTextContent("The game's pictures could not be loaded.");
    serveSprites(200);
    await press('Try again');
    expect(document.querySelector('.covered')).toBeNull();
    expect(figure('Time')).toBe('0:00');
  });

  it('leaves a paused game paused on a no', async () => {
    await startMonkeyBanana();
    await press('Pause', 'New game', 'Keep playing');
    expect(cover()).toBeVisible();
  });

  it('puts the focus on "Resume" when a hidden tab has paused the game', async () => {
    await startMonkeyBanana();
    jest.spyOn(document, 'hidden', 'get').mockReturnValue(true);
    fireEvent(document, new Event('visibilitychange'));
    await settled();
    expect(button('Resume')).toHaveFocus();
  });

  it("gives the focus back to Mahjong's board after a pause", async () => {
    await visit('/mahjong?layout=sprat&seed=5');
    await press('Start');
    expect(screen.getByRole('heading', { level: 1 })).toHaveFocus();
    const tile = screen.getAllByRole('button', { pressed: false })[1];
    await user.click(tile);
    await press('Pause', 'Resume');
    expect(tile).toHaveFocus();
  });

  it('asks before "Restart" replaces a game under way', async () => {
    await startMonkeyBanana();
    await press('Restart');
    expect(screen.getByRole('alertdialog', { name: 'Restart?' })).toBeVisible();
  });
});

it.each(['2999-01-01', '2021-02-30', 'soon'])('there is no daily for %s', async (day) => {
  await visit(`/penny-pitch/daily?day=${day}`);
  expect(screen.getByRole('heading', { name: 'There is no daily for that day yet' })).toBeVisible();
});

describe('the final frame', () => {
  async function finishPennyPitch(): Promise<void> {
    await startPennyPitch();
    await tossAllTwenty();
    await press('Continue');
  }

  it('shows who played, the options, the result, and the top ten with it marked', async () => {
    await finishPennyPitch();
    const result = screen.getByRole('region', { name: 'Result' });
    expect(result).toHaveTextContent('<i>Ada</i> · Classic · Fixed seed 7');
    expect(within(result).getByRole('heading')).toHaveTextContent('18 points');
    const topTen = await screen.findByRole('table', { name: 'Top ten with a fixed seed' });
    expect(within(topTen).getByRole('row', { current: true })).toHaveTextContent('18 points');
  });

  it('says that the result was not saved when storage fails', async () => {
    jest.spyOn(ScoreDao.prototype, 'add').mockRejectedValue(new Error('Storage is full.'));
    await finishPennyPitch();
    expect(await screen.findByRole('alert')).toHaveTextContent(
      'This result was not saved. Storage is full.',
    );
    expect(screen.getByRole('heading', { name: '18 points' })).toBeVisible();
  });

  it('leads by "New game" to startup, which remembers the player', async () => {
    await finishPennyPitch();
    await press('New game');
    expect(screen.getByRole('radio', { name: '<i>Ada</i>' })).toBeChecked();
  });

  it('leads by "Play again" to a fresh game', async () => {
    await finishPennyPitch();
    await press('Play again');
    expect(['Total', 'Tosses left'].map(figure)).toEqual(['0', '20']);
  });

  it('leads by "Quit" to the home screen', async () => {
    await finishPennyPitch();
    await press('Quit');
    expect(address()).toBe('/');
  });
});
