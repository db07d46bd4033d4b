import { printError, run } from '../setup/programs';

/** One test, by the titles of its suites and its own. */
export interface TestCase {
  /** From the top of the workspace. */
  readonly file: string;
  readonly name: string;
  readonly result: 'passed' | 'failed' | 'skipped';
  readonly error?: string;
}

/** For each statement, branch and function of a library, how many times the tests ran it. */
export type Coverage = Record<'statements' | 'branches' | 'functions', number[]>;

/** How many tests passed and failed, and how many were marked to be left out. */
export interface Tally {
  readonly passed: number;
  readonly failed: number;
  readonly skipped?: number;
  readonly cases?: readonly TestCase[];
  /** By the folder of each library that was measured. */
  readonly coverage?: Readonly<Record<string, Coverage>>;
}

/** How one step went. */
export interface StepResult extends Tally {
  readonly name: string;
}

/** One part of a test run. If it throws, that counts as one failure. */
export interface Step {
  readonly name: string;
  /** An earlier step. Unless it went well, this one fails without being run. */
  readonly needs?: Step;
  readonly run: () => Promise<Tally>;
}

/** A step that runs one of package.json's scripts. It is no test, so only its failure counts. */
export function script(name: string): Step {
  return {
    name,
    run: () => run('npm', ['run', '--silent', name]).then(() => ({ passed: 0, failed: 0 })),
  };
}

/** A step that is a single test, which passes unless it throws. */
export function check(name: string, test: () => Promise<void>): Step {
  return { name, run: () => test().then(() => ({ passed: 1, failed: 0 })) };
}

/**
 * Runs every step, whatever fails, then prints times and totals. Tells whether all went well.
 * `report` is handed the results first, so that the totals stay the last line.
 */
export async function runSteps(
  steps: readonly Step[],
  report?: (results: readonly StepResult[]) => Promise<void>,
): Promise<boolean> {
  const width = Math.max(...steps.map(({ name }) => name.length));
  const rows: string[] = [];
  const results: StepResult[] = [];
  const total = { passed: 0, failed: 0 };
  const wentWell = new Set<Step>();
  for (const step of steps) {
    console.log(`\n=== ${step.name} ===\n`);
    const began = performance.now();
    const tally = await attempt(step, wentWell);
    if (tally.failed === 0) wentWell.add(step);
    const seconds = ((performance.now() - began) / 1000).toFixed(1);
    rows.push(`${step.name.padEnd(width)}  ${seconds.padStart(6)} s  ${inWords(tally)}`);
    results.push({ name: step.name, ...tally });
    total.passed += tally.passed;
    total.failed += tally.failed;
  }
  await report?.(results);
  console.log(`\n${rows.join('\n')}\n\n${total.passed} passed, ${total.failed} failed`);
  return total.failed === 0;
}

async function attempt(step: Step, wentWell: ReadonlySet<Step>): Promise<Tally> {
  try {
    if (step.needs && !wentWell.has(step.needs)) {
      throw new Error(`Not run, because ${step.needs.name} failed.`);
    }
    return await step.run();
  } catch (error) {
    printError(error);
    return { passed: 0, failed: 1 };
  }
}

function inWords({ passed, failed, skipped = 0 }: Tally): string {
  const counts = Object.entries({ passed, failed, skipped })
    .filter(([, count]) => count > 0)
    .map(([label, count]) => `  ${label}: ${count}`);
  return (failed > 0 ? 'FAILED' : 'ok') + counts.join('');
}
