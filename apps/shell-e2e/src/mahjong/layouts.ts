import { blockStorage } from '../support/browser';
import {
  chooseFixture,
  expectChosen,
  expectShelf,
  expectTilesLeft,
  fixture,
  openFiles,
  openGallery,
  tiles,
} from '../support/mahjong';
import {
  button,
  expectScreen,
  heading,
  moveOn,
  popUp,
  press,
  radio,
  reply,
  result,
} from '../support/screen';
import { holdTime } from '../support/time';

const report = () => cy.get('dialog[open]');

function drop(...names: string[]): void {
  button('Open layout').should('exist');
  cy.findByRole('main').selectFile(names.map(fixture), { action: 'drag-drop' });
}

/** Expects the report to show each layout with a thumbnail and its count of tiles. */
function expectPreviews(counts: Record<string, number>): void {
  const previews = Object.entries(counts);
  report()
    .findAllByRole('button', { name: /^Choose / })
    .should('have.length', previews.length);
  for (const [name, count] of previews) {
    report()
      .findByRole('button', { name: `Choose ${name}` })
      .should('contain', `${count} tiles`)
      .find('svg path')
      .should(($layers) => expect($layers[0]!.getBoundingClientRect().width).to.be.above(0));
  }
}

describe('Mahjong’s layout library', () => {
  beforeEach(() => {
    holdTime();
    cy.visit('#/mahjong');
  });

  it('opens several formats at once, and keeps them over a reload', () => {
    openFiles(...['step.layout', 'garden.map', 'chimney'].map(fixture));
    expectPreviews({ Step: 4, Hedge: 6, Lawn: 8, chimney: 4 });
    reply('Choose Lawn');
    expectChosen('Lawn', 8);
    press('Start');
    expectTilesLeft(8);
    cy.reload();
    press('New game');
    openGallery();
    radio('My layouts').check();
    expectShelf('chimney', 'Hedge', 'Lawn', 'Step');
  });

  it('takes a drop of one file or several, and keeps a layout once', () => {
    drop('step.layout');
    expectPreviews({ Step: 4 });
    reply('OK');
    drop('garden.map', 'step.layout');
    expectPreviews({ Hedge: 6, Lawn: 8, Step: 4 });
    heading('2 layouts added').should('exist');
    reply('OK');
    openGallery();
    radio('My layouts').check();
    expectShelf('Hedge', 'Lawn', 'Step');
  });

  it('tells the format from the content, however the file was saved', () => {
    cy.readFile<string>(fixture('step.layout')).then((text) => {
      const saved = `\ufeff\r\n${text.replaceAll('\n', ' \r\n')}`;
      const file = { contents: Cypress.Buffer.from(saved, 'utf16le'), fileName: 'step.json' };
      cy.findByLabelText('Layout files').selectFile(file, { force: true });
    });
    expectPreviews({ Step: 4 });
  });

  it('names the cause of each bad file or board, and keeps the good ones', () => {
    drop('shopping.txt', 'cut-short.lay', 'quartet.layout', 'odd', 'half-good.map');
    for (const problem of [
      /^shopping\.txt: .*unknown format/,
      /^cut-short\.lay: .*cut short/,
      /^odd: .*odd count of tiles \(3\)/,
      /^half-good\.map: Board 2 \("Clash"\), line 5: Two tiles overlap/,
    ]) {
      popUp('2 layouts added').findByText(problem).should('exist');
    }
    expectPreviews({ quartet: 4, Sound: 2 });
  });

  it('offers a random deal for a single stack', () => {
    chooseFixture('chimney');
    press('Start');
    popUp('The game could not start').should('contain', 'No deal that can be won');
    reply('Random deal');
    expectTilesLeft(4);
    heading('No moves left').should('be.visible');
    moveOn();
    result().should('contain', 'chimney, random deal');
  });
});

describe('A link to Mahjong', () => {
  it('opens straight on the board of a served file, in the tile set that it names', () => {
    cy.intercept('GET', '**/file/my%20garden.map', { fixture: 'garden.map' });
    cy.visit('#/mahjong?start=1&file=my%20garden.map&tileset=large-print');
    expectScreen('mahjong/play');
    expectTilesLeft(6);
    cy.get('dialog').should('not.exist');
    tiles().find('use').should('have.attr', 'href').and('contain', '#tiles-large-print-');
  });

  it('says what it cannot do, and starts nothing', () => {
    cy.intercept('GET', '**/file/gone.map', { statusCode: 404 });
    cy.visit('#/mahjong?start=1&file=gone.map&layout=unicorn&tileset=neon');
    popUp('Could not open')
      .should('contain', 'gone.map: The server does not offer this file.')
      .and('contain', 'no built-in layout called "unicorn"')
      .and('contain', 'no tile set called "neon"');
    reply('OK');
    expectChosen('Turtle', 144);
  });
});

describe('With storage blocked', () => {
  it('an opened layout lasts for the visit, and the report says so', () => {
    cy.visit('#/mahjong', { onBeforeLoad: blockStorage });
    drop('step.layout');
    report().should('contain', 'Layouts last only for this visit.');
    reply('OK');
    expectChosen('Step', 4);
  });
});
