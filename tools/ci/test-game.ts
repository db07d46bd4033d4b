// `npm run test:game -- GAME [--browsers] [JEST OPTIONS]`: one game's tests, and their report.
import { main } from '../setup/programs';
import { runCypressOnBuild } from './cypress-suites';
import { GAMES } from './games.mjs';
import { runBrowserSuitesOf, runJestSuitesOf } from './jest-suites';
import { runAndReport } from './report';
import { script, type Step } from './steps';

const BROWSERS = '--browsers';

main(async () => {
  const [game, ...flags] = process.argv.slice(2);
  if (!game || !GAMES.includes(game)) {
    const problem = game ? `There is no game called "${game}".` : 'Name a game.';
    const usage = `Usage: npm run test:game -- <game> [${BROWSERS}]`;
    throw new Error(`${problem}\n${usage}\nGames: ${GAMES.join(', ')}`);
  }
  const options = flags.filter((flag) => flag !== BROWSERS);
  const jest = { name: 'Jest', run: () => runJestSuitesOf(game, options) };
  return runAndReport([jest, ...(flags.includes(BROWSERS) ? browserSteps(game) : [])], game);
});

function browserSteps(game: string): Step[] {
  const build = script('build');
  const specs = `apps/shell-e2e/src/${game}*.cy.ts`;
  return [
    build,
    { name: 'Cypress', needs: build, run: () => runCypressOnBuild(specs) },
    { name: 'Chromium', needs: build, run: () => runBrowserSuitesOf(game) },
  ];
}
