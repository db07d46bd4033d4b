import { existsSync } from 'node:fs';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ROOT, succeeds } from '../setup/programs';
import type { Tally } from './steps';

const REPORT = join(ROOT, 'tmp', 'reports', 'jest.json');

/** The figures that are read from Jest's JSON report. */
export interface JestReport {
  readonly numPassedTests: number;
  readonly numFailedTests: number;
  readonly numPendingTests: number;
  readonly numTodoTests: number;
  readonly numRuntimeErrorTestSuites: number;
}

/** Runs every Jest suite in one go, holding each model to its coverage threshold. */
export async function runJestSuites(): Promise<Tally> {
  await rm(REPORT, { force: true });
  await mkdir(dirname(REPORT), { recursive: true });
  const ok = await succeeds('jest', ['--ci', '--coverage', '--json', '--outputFile', REPORT]);
  if (!existsSync(REPORT)) throw new Error('Jest stopped before it wrote its report.');
  return tallyJest(JSON.parse(await readFile(REPORT, 'utf8')) as JestReport, ok);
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
