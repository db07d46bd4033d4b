import { boardOf, pairsLeadingTo } from '../support/deals';
import {
  chooseFixture,
  clearQuartetIn,
  expectChosen,
  expectShelf,
  expectTilesLeft,
  hintedTiles,
  openGallery,
  removePairs,
} from '../support/mahjong';
import {
  button,
  expectScreen,
  fill,
  moveOn,
  popUp,
  press,
  radio,
  reply,
  result,
} from '../support/screen';
import { holdTime } from '../support/time';

const search = (text: string) => cy.findByRole('searchbox').type(`{selectAll}{del}${text}`);

describe('Mahjong’s gallery', () => {
  beforeEach(() => {
    holdTime();
    cy.visit('#/mahjong');
  });

  it('finds the shapes that people look for, and leaves the other options as they were', () => {
    radio('Relaxed').check();
    openGallery();
    for (const name of ['Cat', 'Pyramid', 'Dragon']) {
      search(name.toLowerCase());
      expectShelf(name);
    }
    press('Favourite');
    search('');
    cy.findByRole('checkbox', { name: 'Favourites' }).check();
    expectShelf('Dragon');
    press('Surprise me');
    expectChosen('Dragon', 146);
    radio('Relaxed').should('be.checked');
  });

  it('shows a win with its time, as Scores does with the win rate', () => {
    chooseFixture('quartet.layout');
    press('Start');
    clearQuartetIn(7);
    moveOn();
    press('New game');
    openGallery();
    search('quartet');
    button('quartet').parent().should('contain', '1 win · Best 0:07');
    cy.visit('#/mahjong/scores');
    cy.contains('summary', 'has won 1 of 1 (100%)').click();
    cy.findByRole('table', { name: 'By layout' })
      .should('contain', 'quartet')
      .and('contain', '0:07');
  });

  it('removes many of the player’s layouts at once, after asking, and no built-in one', () => {
    chooseFixture('garden.map');
    chooseFixture('step.layout');
    openGallery();
    button('Remove some').should('not.exist');
    radio('My layouts').check();
    press('Remove some');
    press('Tick all');
    press('Lawn');
    press('Remove 2');
    popUp('Remove 2 layouts?').should('exist');
    reply('Remove');
    expectShelf('Lawn');
    cy.reload();
    expectShelf('Lawn');
    cy.findByRole('link', { name: 'Back' }).click();
    expectChosen('Turtle', 144);
  });

  it('makes a layout to order', () => {
    openGallery();
    press('Make me one');
    radio('72').check();
    radio('Hard').check();
    fill('Seed, if you have one', '1');
    cy.contains('#1 · Hard');
    reply('Choose');
    expectChosen('#1', 72);
    press('Start');
    expectTilesLeft(72);
  });

  it('is not needed for a first game, which is offered an easy layout', () => {
    press('Try an easy one');
    expectChosen('Kite', 52);
  });
});

it('a lost game of Mahjong can be tried again from its last good move, with help', () => {
  holdTime();
  cy.visit('#/mahjong?layout=sprat&seed=3&start=1');
  removePairs(...pairsLeadingTo('stuck', boardOf('sprat', 3)));
  moveOn();
  cy.contains('button', 'Try again from move').then(($button) => {
    const left = 24 - 2 * (Number(/\d+/.exec($button.text())![0]) - 1);
    cy.wrap($button).click();
    expectScreen('mahjong/play');
    cy.reload();
    press('Resume');
    for (let tiles = left; tiles > 0; tiles -= 2) {
      expectTilesLeft(tiles);
      press('Hint');
      hintedTiles()
        .should('have.length', 2)
        .then(($pair) =>
          removePairs(
            $pair.toArray().map(({ dataset }) => Number(dataset['tile'])) as [number, number],
          ),
        );
    }
  });
  moveOn();
  result().should('contain', 'with help');
  cy.findByRole('table', { name: 'Top ten with a fixed seed' }).should('contain', 'tiles left');
});
