// `npm test`: every check and every suite, but for the long ones.
import { main, run } from '../setup/programs';
import { runCypressOnBuild } from './cypress-suites';
import { runJestSuites } from './jest-suites';
import { runSteps, script } from './steps';

main(() =>
  runSteps([
    script('lint'),
    script('format:check'),
    script('typecheck'),
    { name: 'Jest', run: runJestSuites },
    // One step, so that a failed build never leaves Cypress to pass on an older one.
    {
      name: 'build and Cypress',
      run: () => run('npm', ['run', '--silent', 'build']).then(() => runCypressOnBuild()),
    },
  ]),
);
