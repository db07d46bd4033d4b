import {
  expectChosen,
  expectShelf,
  expectTilesLeft,
  openFiles,
  openGallery,
} from '../support/mahjong';
import {
  button,
  commentary,
  field,
  fill,
  heading,
  popUp,
  press,
  radio,
  reply,
} from '../support/screen';

const canvas = () => cy.findByRole('application', { name: 'Canvas' });
const keys = (...names: string[]) => {
  for (const key of names) canvas().trigger('keydown', { key });
};

describe('Mahjong’s editor', () => {
  beforeEach(() => cy.visit('#/mahjong/editor'));

  it('draws by mouse in a mirror, keeps its draft over a reload, and plays at once', () => {
    cy.findByRole('checkbox', { name: 'Mirror across' }).check();
    canvas().realClick({ x: 100, y: 100 });
    canvas().realClick({ x: 100, y: 100 });
    commentary().should('contain', '4 tiles. It can be won');
    press('Undo');
    commentary().should('contain', '2 tiles');
    press('Redo');
    fill('Layout name', 'Twins');
    cy.reload();
    field('Layout name').should('have.value', 'Twins');
    press('Play');
    expectTilesLeft(4);
  });

  it('draws by keys, and says what is wrong', () => {
    keys('Enter');
    commentary().should('contain', '1 tile, which is odd');
    press('Keep');
    popUp('Not ready yet').should('contain', 'odd');
    reply('OK');
    keys('Enter');
    commentary().should('contain', 'No way to win');
    radio('Move').check();
    cy.findByRole('combobox', { name: 'What to move' }).select('Layer 2');
    keys('ArrowRight', 'ArrowRight');
    press('1 tile floats');
    canvas().should('have.focus');
    keys('Delete');
    button('1 tile floats').should('not.exist');
  });

  it('starts from any layout, leaves the earlier draft alone, and keeps the result', () => {
    keys('Enter');
    press('New or earlier');
    reply('From a layout');
    cy.findByRole('searchbox').type('sprat');
    expectShelf('Sprat');
    press('Edit or share');
    commentary().should('contain', '24 tiles');
    fill('Layout name', 'Minnow');
    press('Keep');
    reply('OK');
    press('New or earlier');
    reply('My layout 1 tile');
    commentary().should('contain', '1 tile');
    cy.findByRole('link', { name: 'Back' }).click();
    openGallery();
    cy.findByRole('searchbox').type('{selectAll}minnow');
    expectShelf('Minnow');
  });

  it('shares a link and files, which all open as the same layout', () => {
    const file = (ending: string) => `${Cypress.config('downloadsFolder')}/Café-2.${ending}`;
    keys('Enter', 'ArrowDown', 'ArrowDown', 'Enter');
    fill('Layout name', 'Café/2');
    press('Share');
    for (const name of ['Layout file', 'For KMahjongg', 'For Kyodai', 'For mah']) reply(name);
    cy.readFile(file('zip')).should('contain', 'Café-2.desktop').and('contain', 'Café-2.layout');
    field('Link to the layout')
      .invoke('val')
      .then((link) => cy.visit(String(link)));
    heading('1 layout added').should('exist');
    reply('OK');
    expectChosen('Café/2', 2);
    openFiles(...['layout', 'lay', 'mah'].map(file));
    heading('You already have this layout').should('exist');
  });

  it('names the cause of a link that is cut short', () => {
    cy.visit('#/mahjong?shape=eJxVjLEOgzAM');
    popUp('Could not open').should('contain', 'link');
  });
});
