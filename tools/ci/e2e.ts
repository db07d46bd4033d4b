// `nx e2e shell-e2e [--spec PATH]`. Nx has built the shell by the time this runs.
import { parseArgs } from 'node:util';
import { main } from '../setup/programs';
import { runCypressOnBuild } from './cypress-suites';

// Nx forces colour on, which buries a log file in escape codes.
if (!process.stdout.isTTY) process.env['FORCE_COLOR'] = '0';

main(async () => {
  const { values } = parseArgs({ options: { spec: { type: 'string', multiple: true } } });
  const { failed } = await runCypressOnBuild(values.spec?.join(','));
  return failed === 0;
});
