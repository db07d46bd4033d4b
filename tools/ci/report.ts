import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { ROOT } from '../setup/programs';
import { reportPage } from './report-page';
import { runSteps, type Step, type TestCase } from './steps';

/** Where reports are written, from the top of the workspace. */
export const REPORTS = 'tmp/reports';

/** Runs steps as `runSteps` does, and writes the report of all the tests, or of one game's. */
export async function runAndReport(steps: readonly Step[], game?: string): Promise<boolean> {
  const path = `${REPORTS}/${game ?? 'index'}.html`;
  // A run that is cut short must not leave an earlier report to be taken for its own.
  await rm(join(ROOT, path), { force: true });
  return runSteps(steps, async (results) => {
    const page = reportPage(results, {
      title: `Test report: ${game ?? 'Parlour'}`,
      finishedAt: new Date(),
      coverageLink: `../../coverage/${game ?? 'models'}/index.html`,
    });
    await mkdir(join(ROOT, REPORTS), { recursive: true });
    await writeFile(join(ROOT, path), page);
    console.log(`\nReport of test cases, results and coverage: ${path}`);
  });
}

/** A path as the report shows it: from the top of the workspace, with forward slashes. */
export function pathFromRoot(path: string): string {
  return relative(ROOT, path).replaceAll(sep, '/');
}

/** The case that stands for a file which failed outside any of its tests. */
export function brokenFile(file: string, error: string): TestCase {
  return { file, name: 'The file could not run', result: 'failed', error };
}
