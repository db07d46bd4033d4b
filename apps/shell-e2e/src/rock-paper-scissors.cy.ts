import './rock-paper-scissors/envelope';
import './rock-paper-scissors/input';
import './rock-paper-scissors/rivals';
import { againstMystery, pickTo, type Round } from '@parlour/rock-paper-scissors/driver';
import { SEED } from '@parlour/shared/driver';
import { followsTheSharedRules } from './support/every-game';
import { keyDown, keyRepeats, keyUp } from './support/keyboard';
import { throwHand } from './support/rock-paper-scissors';
import {
  button,
  chooseFromHome,
  commentary,
  expectRefusal,
  expectScreen,
  field,
  fill,
  heading,
  moveOn,
  popUp,
  press,
  radio,
  result,
  stat,
} from './support/screen';
import { holdTime } from './support/time';

/** The picks that bring these rounds about under `SEED`. */
function picksFor(rounds: readonly Round[], variant?: 'lizard-spock'): string[] {
  return rounds.map((round, thrown) => pickTo(round, thrown, variant));
}

function signAndStart(): void {
  fill('Name', 'Ann');
  press('Start');
}

function play(...rounds: Round[]): void {
  picksFor(rounds).forEach(throwHand);
}

function throwRockToTheEnd(): void {
  throwHand('Rock');
  stat('Rounds to go').then(($rounds) => {
    if (!$rounds.text().startsWith('0')) throwRockToTheEnd();
  });
}

function expectTally(wins: number, losses: number): void {
  stat('Ann').should('have.text', String(wins));
  stat('Computer').should('have.text', String(losses));
}

function expectEnd(winner: string, options: string, summary: string): void {
  heading(winner).should('be.visible');
  moveOn();
  result().should('contain', winner).and('contain', options).and('contain', summary);
  cy.findByRole('row', { current: true }).should('contain', summary);
}

describe('Rock Paper Scissors', () => {
  beforeEach(holdTime);

  it('goes from home through three classic rounds to the final screen', () => {
    chooseFromHome('Rock Paper Scissors');
    signAndStart();
    stat('Rounds to go').should('have.text', '3');
    press('Throw');
    commentary().should('contain', 'Pick a throw first.');
    throwRockToTheEnd();
    moveOn();
    expectScreen('rock-paper-scissors/final');
    result().should('contain', 'Ann').and('contain', 'Classic, 3 rounds');
    result().findAllByRole('listitem').should('have.length', 3);
    cy.findByRole('table', { name: 'Your habits' }).should('exist');
  });

  it('demands a name, and a number from 1 to 99', () => {
    cy.visit('#/rock-paper-scissors');
    expectRefusal('Name', 'Enter your name.');
    fill('Name', 'Ann');
    fill('Number of rounds', '100');
    expectRefusal('Number of rounds', 'a whole number from 1 to 99');
    expectScreen('rock-paper-scissors');
  });

  it('keeps the pop-up on screen when Enter is held on "Start"', () => {
    cy.visit('#/rock-paper-scissors');
    button('Start').focus();
    keyDown('Enter');
    button('OK').should('have.focus');
    keyRepeats('Enter', 1);
    keyUp('Enter');
    popUp('Not ready yet').should('be.visible');
  });

  describe('on a known seed', () => {
    beforeEach(() => {
      cy.visit(`#/rock-paper-scissors?seed=${SEED}`);
    });

    it('plays every round of a match that is already won', () => {
      const [first, second, third] = picksFor(['win', 'win', 'lose']);
      signAndStart();
      throwHand(first!);
      commentary().should('contain', `Ann wins the round: ${first!.toLowerCase()}`);
      commentary()
        .invoke('text')
        .should('match', /paper covers rock|rock crushes scissors|scissors cut paper/);
      throwHand(second!);
      expectTally(2, 0);
      stat('Rounds to go').should('have.text', '1');
      throwHand(third!);
      commentary().should('contain', 'The computer wins the round');
      expectEnd('Ann wins the match', 'Classic, 3 rounds', 'Won 2–1');
    });

    it('replays a tie, and can draw over an even number of rounds', () => {
      const [tie, ...rest] = picksFor(['tie', 'win', 'lose']);
      fill('Number of rounds', '2');
      signAndStart();
      throwHand(tie!);
      commentary().should('contain', `Both threw ${tie}. A tie!`);
      expectTally(0, 0);
      stat('Rounds to go').should('have.text', '2');
      rest.forEach(throwHand);
      expectEnd('The match is a tie', 'Classic, 2 rounds', 'Drew 1–1');
    });

    it('is lost when the computer is first to two', () => {
      radio('First to').check();
      fill('Number of wins', '2');
      signAndStart();
      play('lose', 'win', 'lose');
      expectTally(1, 2);
      expectEnd('The computer wins the match', 'Classic, first to 2', 'Lost 1–2');
    });

    it('explains Lizard-Spock, plays it, and keeps the options for next time', () => {
      radio('Lizard-Spock').check();
      cy.findByRole('img', { name: 'Lizard-Spock: what beats what' }).should('be.visible');
      cy.findByText('lizard poisons Spock').should('exist');
      radio('First to').check();
      fill('Number of wins', '1');
      signAndStart();
      stat('Playing').should('have.text', 'First to 1');
      cy.findAllByRole('radio').should('have.length', 5);
      picksFor(['tie', 'win'], 'lizard-spock').forEach(throwHand);
      expectEnd('Ann wins the match', 'Lizard-Spock, first to 1', 'Won 1–0');

      press('Play again');
      stat('Playing').should('have.text', 'First to 1');
      radio('Spock').should('not.be.checked');
      cy.reload();
      press('New game');
      field('Name').should('have.value', 'Ann');
      radio('Lizard-Spock').should('be.checked');
      radio('First to').should('be.checked');
      field('Number of wins').should('have.value', '1');
    });
  });

  followsTheSharedRules(againstMystery);
});
