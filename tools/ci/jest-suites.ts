import { existsSync } from 'node:fs';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT, succeeds } from '../setup/programs';
import type { Tally } from './steps';

const REPORTS = join(ROOT, 'tmp', 'reports');

/** The figures that are read from Jest's JSON report. */
export interface JestReport {
  readonly numPassedTests: number;
  readonly numFailedTests: number;
  readonly numPendingTests: number;
  readonly numTodoTests: number;
  readonly numRuntimeErrorTestSuites: number;
}

/** Runs every unit suite in one go, holding each model to its coverage threshold. */
export function runJestSuites(): Promise<Tally> {
  return runJest('jest.json', ['--coverage']);
}

/** Runs the suites that drive Chromium on the built arcade. */
export function runBrowserSuites(): Promise<Tally> {
  return runJest('browser.json', ['--config', join('apps', 'shell-browser', 'jest.config.mjs')]);
}

async function runJest(reportName: string, args: string[]): Promise<Tally> {
  const report = join(REPORTS, reportName);
  await rm(report, { force: true });
  await mkdir(REPORTS, { recursive: true });
  const ok = await succeeds('jest', ['--ci', ...args, '--json', '--outputFile', report]);
  if (!existsSync(report)) throw new Error('Jest stopped before it wrote its report.');
  return tallyJest(JSON.parse(await readFile(report, 'utf8')) as JestReport, ok);
}

/** Counts a run. One that fails with no failing test, as on low coverage, is one failure. */
export function tallyJest(report: JestReport, exitedWell: boolean): Tally {
  const failed = report.numFailedTests + report.numRuntimeErrorTestSuites;
  return {
    passed: report.numPassedTests,
    failed: Math.max(failed, exitedWell ? 0 : 1),
    skipped: report.numPendingTests + report.numTodoTests,
  };
}
