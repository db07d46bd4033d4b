import { join } from 'node:path';
import { check, script, type Step } from '../ci/steps';
import { run } from '../setup/programs';

const CONFIG = join('apps', 'shell-browser', 'jest.config.mjs');

/** Builds the arcade, and plays it in Chromium among 200 reloads. */
export function reloadSteps(): Step[] {
  const build = script('build');
  const reloads = check('200 reloads lose no move', () =>
    run('jest', ['--ci', '--config', CONFIG, '--testMatch', '**/saves/reloads.long.ts']),
  );
  return [build, { ...reloads, needs: build }];
}
