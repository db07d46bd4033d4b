// `npm run bench`. Each benchmark has a folder beside this file.
import '@angular/localize/init';
import { resolve } from 'node:path';
import { main } from '../setup/programs';
import { benchBrowser } from './browser/bench';
import { describeMachine } from './machine';
import { planOf } from './plan';
import { benchRooms } from './rooms/bench';
import { benchSaves } from './saves/bench';
import { benchScores } from './scores/bench';
import { benchSolver } from './solver/bench';

main(async () => {
  const { solver, saves, rooms, shapes, parts } = planOf(process.argv.slice(2));
  console.log(`${describeMachine()}\n`);
  // npm starts a script at the top of the workspace, and notes where it was called from.
  const folder = solver?.folder && resolve(process.env['INIT_CWD'] ?? '', solver.folder);
  const isRight = solver === null || (await benchSolver(folder));
  if (saves) await benchSaves();
  if (shapes.length > 0) await benchScores(shapes);
  if (parts.length > 0) await benchBrowser(parts);
  return (!rooms || (await benchRooms())) && isRight;
});
