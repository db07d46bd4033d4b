import { mahjong } from '@parlour/mahjong/driver';
import { untimedMonkey } from '@parlour/monkey-banana/driver';
import { pennyPitch } from '@parlour/penny-pitch/driver';
import { rockPaperScissors } from '@parlour/rock-paper-scissors/driver';
import { startingAs, startupOf } from '@parlour/shared/driver';
import { untimedWords } from '@parlour/word-scramble/driver';
import { expectNoScroll, expectNoSidewaysScroll } from './support/accessibility';
import { finish, look, move, perform } from './support/driving';
import { expectNoEnglish, said, speak, stepsOf, translated } from './support/languages';
import { expectScreen } from './support/screen';
import { holdTime } from './support/time';

const GAMES = [
  pennyPitch,
  rockPaperScissors,
  mahjong,
  { ...untimedMonkey, lag: 125 },
  untimedWords,
];

const find = (role: string, name: string) =>
  cy.then(() => cy.findByRole(role, { name: said(name) }));
const press = (name: string, role = 'button') => find(role, name).click();

function moveOn(): void {
  cy.get('pl-end-banner, pl-game-over-box').then(($end) => {
    if ($end.find('button').length > 0) press('Continue');
    else cy.tick(2000);
  });
}

for (const language of ['es', 'fr', 'pseudo']) {
  const code = language === 'pseudo' ? 'es' : language;

  /** The pseudo-language is made of English, so only its fit is judged. */
  const check = (fit = expectNoSidewaysScroll) => {
    if (language !== 'pseudo') cy.then(expectNoEnglish);
    fit();
  };

  describe(`A browser in ${language}`, () => {
    beforeEach(() => speak(language));

    for (const game of GAMES) {
      it(`plays ${game.title} to its replay and its scores`, () => {
        holdTime();
        cy.visit(`#/${startupOf(game)}`);
        find('button', 'Start');
        check();
        cy.then(() => {
          const driver = translated(game, code);
          perform(stepsOf([...(game.options ?? []), ...startingAs(game, 'MIA')]));
          move(driver);
          look(driver);
          check(() => expectNoScroll('[data-tile]'));
          finish(driver);
        });
        moveOn();
        expectScreen(`${game.id}/final`);
        cy.get('pl-leaderboard').should('exist');
        check();
        press('Help');
        cy.get('dialog[open] kbd').should('exist');
        check();
        press('Done');
        press('Watch replay');
        cy.findByRole('slider').should('exist');
        check();
        cy.visit(`#/${game.id}/scores`);
        cy.get('pl-leaderboard').should('exist');
        check();
      });
    }

    it('shows the other screens', () => {
      for (const [address, part] of Object.entries({
        calendar: 'pl-calendar-page',
        players: 'pl-players-page',
        data: 'input[type=file]',
        'mahjong/gallery': 'pl-layout-card',
        'mahjong/editor': 'pl-tool-box',
        'word-scramble/lists': 'textarea',
        'penny-pitch/lab': 'pl-lab-bench',
        '': 'pl-home',
      })) {
        cy.visit(`#/${address}`);
        cy.get(`pl-app ${part}`).should('exist');
        check();
      }
      cy.get('html').should('have.attr', 'lang', code);
      press('Settings');
      find('radiogroup', 'Language');
      check();
    });

    it('plays in a room, and reads its report', () => {
      const [address, key] = [String(Cypress.env('rooms')), String(Cypress.env('hostKey'))];
      const api = { url: `${address}api/rooms`, auth: { bearer: key } };
      cy.visit(`${address}#/host?key=${key}`);
      find('button', 'Penny Pitch');
      check();
      const plan = {
        game: pennyPitch.id,
        about: '',
        options: { mode: 'classic' },
        until: Date.now() + 3_600_000,
      };
      cy.request({ ...api, method: 'POST', body: plan })
        .its('body.value.id')
        .then((id: string) => {
          cy.request(api)
            .its('body.value')
            .then((rooms: { id: string; code: string }[]) => {
              cy.visit(`${address}#/join`);
              find('textbox', 'Room code').type(rooms.find((room) => room.id === id)!.code);
            });
          find('textbox', 'Name').type('Mia');
          check();
          press('Join');
          find('link', 'Play');
          check();
          press('Play', 'link');
          cy.then(() => finish(translated(pennyPitch, code)));
          moveOn();
          expectScreen('room');
          cy.get('pl-standings').should('contain', 'Mia');
          check();
          cy.visit(`${address}#/host/${id}`);
          find('link', 'Report');
          check();
          press('Report', 'link');
          find('table', 'Results').should('contain', 'Mia');
          check();
        });
    });
  });
}

describe('Languages', () => {
  it('show the results of a released backup in Spanish', () => {
    speak('es');
    cy.visit('#/data');
    cy.get('input[type=file]').selectFile('../shell-browser/src/fixtures/version-1/backup.json', {
      force: true,
    });
    cy.contains('Importación lista').should('exist');
    for (const { id } of GAMES) {
      cy.visit(`#/${id}/scores`);
      cy.get(`pl-leaderboard tbody tr`).should('exist');
      cy.then(expectNoEnglish);
    }
    cy.findAllByRole('option', { name: /\(inglés\)/ }).should('exist');
  });

  it('name the fault in a layout file in French', () => {
    speak('fr');
    cy.visit('#/mahjong');
    cy.get('input[type=file]').selectFile('src/fixtures/odd', { force: true });
    cy.get('dialog[open]').should('contain', 'impair');
    cy.then(expectNoEnglish);
  });

  it('let an English class play Spanish words, by their tiles, with a top ten of their own', () => {
    cy.visit('#/word-scramble?seed=1');
    cy.findByRole('radio', { name: 'Español' }).check();
    perform([...untimedWords.options!, ...startingAs(untimedWords, 'MIA')]);
    cy.findByRole('group', { name: 'Scrambled word' })
      .find('button')
      .first()
      .should('have.attr', 'lang', 'es')
      .and('have.attr', 'tabindex', '0');
    finish({
      ...untimedWords,
      nextMove: (sight, load) =>
        untimedWords.nextMove(sight, (path) => load(path.replace('words/', 'words/es/'))),
    });
    cy.findByRole('button', { name: 'Continue' }).click();
    cy.findByRole('region', { name: 'Result' }).should('contain', 'Easy (Spanish), untimed');
  });
});
