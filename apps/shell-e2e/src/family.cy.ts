// Players, Today and matches, on the one phone that a family shares.
import { timedMonkey } from '@parlour/monkey-banana/driver';
import { addDays } from '@parlour/shared/rules';
import { expectNoSidewaysScroll, expectUsable } from './support/accessibility';
import { finish, perform } from './support/driving';
import { chooseFixture, clearQuartetIn, expectTilesLeft } from './support/mahjong';
import { toss } from './support/penny-pitch';
import { throwHand } from './support/rock-paper-scissors';
import {
  addPlayer,
  button,
  commentary,
  expectScreen,
  expectTopTen,
  field,
  fill,
  heading,
  moveOn,
  press,
  radio,
  reply,
  stat,
  textsOf,
} from './support/screen';
import { holdTime, setToday, TODAY, turnDateTo } from './support/time';

const link = (name: string | RegExp) => cy.findByRole('link', { name });
const daily = (title: string) => cy.findByRole('link', { name: new RegExp(`^${title} daily`) });
const match = () => cy.findByRole('group', { name: 'Match' });
const expectUsablePage = () => expectUsable(expectNoSidewaysScroll);

function turnTo(player: string): void {
  radio(player).check();
}

function finishPennies(left = 20): void {
  stat('Tosses left').should('have.text', String(left));
  toss(left);
  reply('Continue');
  expectScreen('penny-pitch/final');
  press('Quit');
}

function playPennyDaily(player: string): void {
  turnTo(player);
  daily('Penny Pitch').should('contain', 'Play').click();
  finishPennies();
}

function expectToday(
  player: string,
  streak: string,
  stages: string,
  resumable: string[] = [],
): void {
  turnTo(player);
  cy.findByRole('region', { name: 'Today' }).should(($today) => {
    expect($today).to.contain(streak);
    expect(textsOf($today.find('pl-daily-tiles b')).slice(0, 5).join()).to.equal(stages);
    expect(
      Cypress.$('a.resume')
        .toArray()
        .map(({ ariaLabel }) => ariaLabel),
    ).to.deep.equal(resumable);
  });
}

/** Opens a game's startup screen, where Mia is playing, and starts a match with the others. */
function meet(game: string, others: string[], choose = () => undefined as unknown): void {
  cy.visit(`#/${game}`);
  for (const name of [...others, 'Mia']) addPlayer(name);
  choose();
  press('Together');
  for (const name of others) cy.findByRole('checkbox', { name }).check();
  press('Start');
}

function manage(player: string, deed: string): void {
  cy.findByRole('group', { name: player }).findByRole('button', { name: deed }).click();
}

describe('A family', { viewportWidth: 360, viewportHeight: 640 }, () => {
  beforeEach(() => {
    holdTime();
    setToday();
  });

  it('of four plays a week, and each has their own saves, dailies and streak', () => {
    cy.visit('/');
    // Mum plays before there are any players, and what she has played becomes hers.
    playPennyDaily('Guest');
    for (const name of ['Mum', 'Dad', 'Leo', 'Mia']) addPlayer(name);
    link('Penny Pitch').click();
    press('Start');
    toss(3);
    press('Quit');

    const whoPlays = [['Mum'], ['Mum'], ['Mum', 'Dad'], ['Mum'], ['Mum', 'Dad'], ['Mum', 'Dad']];
    for (const [index, players] of whoPlays.entries()) {
      turnDateTo(addDays(TODAY, index + 1));
      cy.reload();
      players.forEach(playPennyDaily);
      if (index !== 3 && index !== 4) continue;
      turnTo('Leo');
      daily('Monkey Banana').click();
      perform(timedMonkey.opening);
      finish(timedMonkey);
      moveOn();
      expectScreen('monkey-banana/final');
      press('Quit');
    }
    turnTo('Mia');
    daily('Penny Pitch').click();
    toss(5);
    press('Quit');

    turnTo('Dad');
    link('Calendar').click();
    press('July 13');
    cy.contains('will not mend a streak');
    daily('Penny Pitch').click();
    finishPennies();

    cy.reload();
    expectToday('Mum', '7-day streak', 'Done,Play,Play,Play,Play');
    expectToday('Leo', '2-day streak', 'Play,Play,Play,Play,Play');
    expectToday('Guest', 'Start a streak', 'Play,Play,Play,Play,Play');
    expectToday('Mia', 'Start a streak', 'Go on,Play,Play,Play,Play', ['Resume Penny Pitch']);
    expectUsablePage();
    link('Resume Penny Pitch').click();
    stat('Tosses left').should('have.text', '17');
    press('Quit');
    daily('Penny Pitch').click();
    stat('Tosses left').should('have.text', '15');
    press('Quit');

    expectToday('Dad', '2-day streak', 'Done,Play,Play,Play,Play');
    press('Share');
    field('Your results')
      .invoke('val')
      .should('match', /^Parlour, Jul 15, 2031\nPenny Pitch: -?\d+ points\n2-day streak$/);
    expectUsablePage();
    reply('Close');
    daily('Penny Pitch').click();
    cy.contains('You have done this one.');
    expectUsablePage();
    cy.visit('#/calendar');
    button('July 12, 1 of 5 done').should('exist');
    button('July 13, 1 of 5 done, played late').should('exist');
    expectUsablePage();
  });

  it('renames, merges and removes players, who have their own settings', () => {
    cy.visit('/');
    addPlayer('Mia');
    playPennyDaily('Mia');
    press('Add player');
    cy.findByRole('dialog', { name: 'Add player' });
    expectUsablePage();
    reply('Cancel');
    addPlayer('Mai');
    addPlayer('Leo');
    press('Settings');
    radio('Dark').check();
    reply('Done');
    cy.reload();
    cy.get('html').should('have.attr', 'data-theme', 'dark');
    turnTo('Mai');
    cy.get('html').should('have.attr', 'data-theme', 'light');

    link('Players').click();
    heading('Players');
    expectUsablePage();
    manage('Mia', 'Merge');
    radio('Mai').check();
    expectUsablePage();
    reply('Merge');
    commentary().should('contain', 'Mai now has the games of Mia.');
    manage('Mai', 'Edit');
    fill('Name', 'Amelia{enter}');
    cy.findByRole('group', { name: 'Amelia' });
    cy.visit('#/penny-pitch/scores?player=amelia');
    expectTopTen('Top ten dailies', ['1 Amelia']);

    cy.visit('#/players');
    manage('Amelia', 'Remove');
    reply('Export backup');
    cy.findByRole('alertdialog').should('contain', 'Exported');
    expectUsablePage();
    reply('Remove');
    commentary().should('contain', 'Amelia has been removed.');
    cy.visit('#/');
    radio('Guest').should('be.checked');
    radio('Amelia').should('not.exist');

    cy.visit('#/data');
    cy.get('input[type=file]').selectFile(
      `${Cypress.config('downloadsFolder')}/parlour-backup-${TODAY}.json`,
      { force: true },
    );
    cy.contains('Imported 1 player and 1 score.');
    cy.visit('#/');
    expectToday('Amelia', '1-day streak', 'Done,Play,Play,Play,Play');
  });

  it('plays Rock Paper Scissors with hidden picks, through a reload, for the record', () => {
    meet('rock-paper-scissors', ['Leo']);
    for (const [first, second] of [
      ['Rock', 'Paper'],
      ['Rock', 'Scissors'],
      ['Paper', 'Scissors'],
    ] as const) {
      commentary().should('contain', "Now Mia's turn");
      radio(first).check();
      press('Throw');
      if (second === 'Paper') cy.reload();
      commentary().should('contain', "Now Leo's turn");
      cy.findByRole('radio', { checked: true }).should('not.exist');
      if (second === 'Paper') expectUsablePage();
      throwHand(second);
    }
    moveOn();
    match().should('contain', 'Leo wins').and('contain', '1 win').and('contain', '2 wins');
    expectUsablePage();
    link('Scores').click();
    cy.findByRole('list', { name: 'Head to head' })
      .invoke('text')
      .should('match', /Leo\s+1–0\s+Mia|Mia\s+0–1\s+Leo/);
    expectUsablePage();
  });

  it('tosses pennies in turn on one board', () => {
    meet('penny-pitch?seed=7', ['Leo', 'Dad']);
    toss(3);
    cy.reload();
    // The third penny lands on the first.
    for (const [name, total] of Object.entries({ Mia: '3', Leo: '1', Dad: '0' }))
      stat(name).should('have.text', total);
    expectUsablePage();
    toss(18);
    cy.findByRole('alertdialog', { name: 'Game Over' });
    expectUsablePage();
    reply('Continue');
    match().findAllByRole('button').should('have.length', 3).last().click();
    cy.findByRole('banner').should('contain', 'Dad');
  });

  it('passes one deal of Mahjong round, which waits between turns', () => {
    meet('mahjong', ['Leo'], () => chooseFixture('quartet.layout'));
    expectTilesLeft(4);
    clearQuartetIn(9);
    heading('You win!');
    cy.tick(2000);
    heading("Now Leo's turn").should('be.visible');
    cy.contains('Mia · Cleared in 0:09');
    expectUsablePage();
    press('Quit');
    cy.reload();
    link('Resume Mahjong solitaire').click();
    heading("Now Leo's turn").should('be.visible');
    cy.tick(60_000);
    press('Start');
    expectTilesLeft(4);
    clearQuartetIn(4);
    moveOn();
    cy.reload();
    match()
      .should('contain', 'Leo wins')
      .and('contain', 'Cleared in 0:09')
      .and('contain', 'Cleared in 0:04');
  });

  it('finds that every startup screen fits the phone', () => {
    cy.visit('/');
    for (const name of ['Mum', 'Dad', 'Leo', 'Mia']) addPlayer(name);
    for (const game of [
      'penny-pitch',
      'rock-paper-scissors',
      'mahjong',
      'monkey-banana',
      'word-scramble',
    ]) {
      cy.visit(`#/${game}`);
      cy.get(`pl-${game}-startup`);
      cy.document().should(({ documentElement: page }) =>
        expect(page.scrollHeight, game).to.equal(page.clientHeight),
      );
    }
    field('Initials').should('have.value', 'MIA');
    press('Together');
    cy.findByRole('checkbox', { name: 'Dad' }).check();
    press('More options');
    press('All the rules');
    expectUsablePage();
  });
});
