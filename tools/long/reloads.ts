import { BROWSER_CONFIG } from '../ci/jest-suites';
import { check, script, type Step } from '../ci/steps';
import { run } from '../setup/programs';

/** Builds the arcade, and plays it in Chromium among 200 reloads. */
export function reloadSteps(): Step[] {
  const build = script('build');
  const reloads = check('200 reloads lose no move', () =>
    run('jest', ['--ci', ...BROWSER_CONFIG, '--testMatch', '**/saves/reloads.long.ts']),
  );
  return [build, { ...reloads, needs: build }];
}
