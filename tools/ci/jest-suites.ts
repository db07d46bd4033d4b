import { existsSync } from 'node:fs';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ROOT, succeeds } from '../setup/programs';
import { pathFromRoot, REPORTS, brokenFile } from './report';
import type { Coverage, Tally, TestCase } from './steps';

/** The figures that are read from Jest's JSON report. */
export interface JestReport {
  readonly numPassedTests: number;
  readonly numFailedTests: number;
  readonly numPendingTests: number;
  readonly numTodoTests: number;
  readonly numRuntimeErrorTestSuites: number;
}

/** What Jest's JSON report says of each file of tests. */
export interface JestFile {
  readonly name: string;
  readonly status: string;
  readonly message: string;
  readonly assertionResults: readonly {
    readonly ancestorTitles: readonly string[];
    readonly title: string;
    readonly status: string;
    readonly failureMessages: readonly string[];
  }[];
}

/** For each source file, how often each statement, arm of a branch and function ran. */
export type CoverageMap = Record<
  string,
  { s: Record<string, number>; b: Record<string, number[]>; f: Record<string, number> }
>;

type FullReport = JestReport & { testResults: JestFile[]; coverageMap?: CoverageMap };

/** The arguments that point Jest at the suites which drive Chromium. */
export const BROWSER_CONFIG = ['--config', join('apps', 'shell-browser', 'jest.config.mjs')];

/** Runs every unit suite in one go, holding each model to its coverage threshold. */
export function runJestSuites(): Promise<Tally> {
  return runJest('jest.json', ['--coverage']);
}

/** Runs one game's unit suites, with coverage of all its libraries. `options` go to Jest. */
export function runJestSuitesOf(game: string, options: readonly string[]): Promise<Tally> {
  return runJest('jest.json', [`libs/${game}/`, '--coverage', ...options], { PARLOUR_GAME: game });
}

/** Runs the suites that drive Chromium on the built arcade. */
export function runBrowserSuites(): Promise<Tally> {
  return runJest('browser.json', BROWSER_CONFIG);
}

/** Runs the Chromium tests that have a game in their name. The rest are left out of the tally. */
export async function runBrowserSuitesOf(game: string): Promise<Tally> {
  const filter = ['--testNamePattern', game.replaceAll('-', '.')];
  const { passed, failed, cases } = await runJest('browser.json', [...BROWSER_CONFIG, ...filter]);
  return { passed, failed, cases: cases?.filter(({ result }) => result !== 'skipped') };
}

async function runJest(name: string, args: string[], env?: NodeJS.ProcessEnv): Promise<Tally> {
  const path = join(ROOT, REPORTS, name);
  await rm(path, { force: true });
  await mkdir(dirname(path), { recursive: true });
  const ok = await succeeds('jest', ['--ci', ...args, '--json', '--outputFile', path], { env });
  if (!existsSync(path)) throw new Error('Jest stopped before it wrote its report.');
  const report = JSON.parse(await readFile(path, 'utf8')) as FullReport;
  return {
    ...tallyJest(report, ok),
    cases: report.testResults.flatMap(casesOfFile),
    coverage: coverageByLibrary(report.coverageMap ?? {}),
  };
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

/** A file's tests. One that failed with no failing test, as on a bad import, is a case itself. */
export function casesOfFile({ name, status, message, assertionResults }: JestFile): TestCase[] {
  const file = pathFromRoot(name);
  const cases = assertionResults.map((test): TestCase => ({
    file,
    name: [...test.ancestorTitles, test.title].join(' › '),
    result: test.status === 'passed' || test.status === 'failed' ? test.status : 'skipped',
    error: test.failureMessages.join('\n'),
  }));
  const isUnexplained = status === 'failed' && cases.every(({ result }) => result !== 'failed');
  return isUnexplained ? [...cases, brokenFile(file, message)] : cases;
}

/** Gathers the counts of each library's files. */
export function coverageByLibrary(files: CoverageMap): Record<string, Coverage> {
  const libraries: Record<string, Coverage> = {};
  for (const [path, { s, b, f }] of Object.entries(files)) {
    const folder = pathFromRoot(path).replace(/\/src\/.*/, '');
    const library = (libraries[folder] ??= { statements: [], branches: [], functions: [] });
    library.statements.push(...Object.values(s));
    library.branches.push(...Object.values(b).flat());
    library.functions.push(...Object.values(f));
  }
  return libraries;
}
