import cypress from 'cypress';
import { join } from 'node:path';
import { ensureCypress } from '../setup/cypress';
import { ROOT } from '../setup/programs';
import { pathFromRoot, brokenFile } from './report';
import { BUILD, serveUnderSubPath } from './static-server';
import type { Tally, TestCase } from './steps';

/** Runs Cypress on the built shell as a plain web server would serve it, under a sub-path. */
export async function runCypressOnBuild(spec?: string): Promise<Tally> {
  const server = await serveUnderSubPath(BUILD);
  try {
    return await runCypress(server.address, spec);
  } finally {
    server.close();
  }
}

/** Sets Cypress up and runs every suite, or those that `spec` matches, on the arcade at `baseUrl`. */
export async function runCypress(baseUrl: string, spec?: string): Promise<Tally> {
  await ensureCypress();
  const result = await cypress.run({
    project: join(ROOT, 'apps', 'shell-e2e'),
    browser: 'electron',
    config: { e2e: { baseUrl } },
    ...(spec && { spec }),
  });
  if ('status' in result) throw new Error(`Cypress could not run: ${result.message}`);
  if (result.totalTests === 0 && result.totalFailed === 0) throw new Error('Cypress ran no tests.');
  return {
    passed: result.totalPassed,
    // To Cypress a skipped test is one that a failing hook kept from running.
    failed: result.totalFailed + result.totalSkipped,
    skipped: result.totalPending,
    cases: result.runs.flatMap(casesOfRun),
  };
}

function casesOfRun({ spec, tests, error }: CypressCommandLine.RunResult): TestCase[] {
  const file = pathFromRoot(spec.absolute);
  const cases = tests.map(({ title, state, displayError }): TestCase => {
    const result = state === 'passed' ? 'passed' : state === 'pending' ? 'skipped' : 'failed';
    return { file, name: title.join(' › '), result, error: displayError ?? undefined };
  });
  return error ? [...cases, brokenFile(file, error)] : cases;
}
