// `npm run test:long`: checks too slow for `npm test`. Each file beside this one gives a list of steps.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runSteps } from '../ci/steps';
import { main } from '../setup/programs';
import { reloadSteps } from './reloads';
import { scoreQuerySteps } from './score-queries';
import { sixthGameSteps } from './sixth-game';
import { tarballSteps } from './tarball';

main(async () => {
  const scratch = await mkdtemp(join(tmpdir(), 'parlour-'));
  try {
    return await runSteps([
      ...tarballSteps(join(scratch, 'tarball')),
      ...sixthGameSteps(join(scratch, 'sixth-game')),
      ...scoreQuerySteps(),
      ...reloadSteps(),
    ]);
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
});
