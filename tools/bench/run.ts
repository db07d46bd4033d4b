// `npm run bench`. Each benchmark has a folder beside this file.
import '@angular/localize/init';
import { resolve } from 'node:path';
import { main } from '../setup/programs';
import { benchBrowser } from './browser/bench';
import { benchPeer } from './browser/peer';
import { describeMachine } from './machine';
import { planOf } from './plan';
import { benchRooms } from './rooms/bench';
import { benchSaves } from './saves/bench';
import { benchScores } from './scores/bench';
import { benchSolver } from './solver/bench';

main(async () => {
  const { solver, saves, rooms, shapes, parts, peer } = planOf(process.argv.slice(2));
  console.log(`${describeMachine()}\n`);
  // npm starts a script at the top of the workspace, and notes where it was called from.
  const pathOf = (folder: string): string => resolve(process.env['INIT_CWD'] ?? '', folder);
  const isRight = solver === null || (await benchSolver(solver.folder && pathOf(solver.folder)));
  if (saves) await benchSaves();
  if (shapes.length > 0) await benchScores(shapes);
  if (parts.length > 0) await benchBrowser(parts);
  if (peer) await benchPeer(pathOf(peer.folder), peer.races);
  return (!rooms || (await benchRooms())) && isRight;
});
