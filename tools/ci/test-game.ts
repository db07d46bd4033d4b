// `npm run test:game -- GAME [JEST OPTIONS]`: one game's Jest tests, with coverage of all of it.
import { main, succeeds } from '../setup/programs';
import { GAMES } from './games.mjs';

main(async () => {
  const [game, ...options] = process.argv.slice(2);
  if (!game || !GAMES.includes(game)) {
    const problem = game ? `There is no game called "${game}".` : 'Name a game.';
    throw new Error(`${problem}\nUsage: npm run test:game -- <game>\nGames: ${GAMES.join(', ')}`);
  }
  const ok = await succeeds('jest', [`libs/${game}/`, '--coverage', ...options], {
    env: { PARLOUR_GAME: game },
  });
  console.log(`\nCoverage report: coverage/${game}/index.html`);
  return ok;
});
