// `npm run bench [-- FOLDER]`. Each benchmark has a folder beside this file.
import { resolve } from 'node:path';
import { main } from '../setup/programs';
import { describeMachine } from './machine';
import { benchSolver } from './solver/bench';

main(async () => {
  const [folder, ...excess] = process.argv.slice(2);
  if (excess.length > 0 || folder?.startsWith('-')) {
    throw new Error('Usage: npm run bench [-- FOLDER]');
  }
  console.log(`${describeMachine()}\n`);
  // npm starts a script at the top of the workspace, and notes where it was called from.
  return benchSolver(folder && resolve(process.env['INIT_CWD'] ?? '', folder));
});
