import { join } from 'node:path';
import { ROOT } from '../setup/programs';
import { casesOfFile, coverageByLibrary, tallyJest, type JestReport } from './jest-suites';

const clean: JestReport = {
  numPassedTests: 7,
  numFailedTests: 0,
  numPendingTests: 2,
  numTodoTests: 1,
  numRuntimeErrorTestSuites: 0,
};

describe("Jest's tally", () => {
  it('keeps skipped tests apart from those that passed', () => {
    expect(tallyJest(clean, true)).toEqual({ passed: 7, failed: 0, skipped: 3 });
  });

  it('counts each suite that could not run beside the failing tests', () => {
    const report = { ...clean, numFailedTests: 2, numRuntimeErrorTestSuites: 1 };
    expect(tallyJest(report, false).failed).toBe(3);
  });

  it('counts a missed coverage threshold as one failure', () => {
    expect(tallyJest(clean, false).failed).toBe(1);
  });
});

describe("the cases in Jest's report", () => {
  const name = join(ROOT, 'libs', 'a.spec.ts');
  const caseThat = (status: string, failureMessages: string[] = []) => ({
    ancestorTitles: ['A die'],
    title: 'rolls',
    status,
    failureMessages,
  });

  it('have their file, full name, result and error', () => {
    const assertionResults = [caseThat('passed'), caseThat('failed', ['No.']), caseThat('todo')];
    const common = { file: 'libs/a.spec.ts', name: 'A die › rolls' };
    expect(casesOfFile({ name, status: 'failed', message: '', assertionResults })).toEqual([
      { ...common, result: 'passed', error: '' },
      { ...common, result: 'failed', error: 'No.' },
      { ...common, result: 'skipped', error: '' },
    ]);
  });

  it('include a file that could not run', () => {
    const file = { name, status: 'failed', message: 'No such module.', assertionResults: [] };
    expect(casesOfFile(file)).toMatchObject([{ result: 'failed', error: 'No such module.' }]);
  });
});

describe("the coverage in Jest's report", () => {
  it('is gathered by library, with each arm of a branch counted', () => {
    const file = { s: { 0: 3 }, b: { 0: [1, 0] }, f: { 0: 0 } };
    const paths = ['a.ts', 'play/b.ts'].map((path) => join(ROOT, 'libs/dice/model/src', path));
    expect(coverageByLibrary(Object.fromEntries(paths.map((path) => [path, file])))).toEqual({
      'libs/dice/model': { statements: [3, 3], branches: [1, 0, 1, 0], functions: [0, 0] },
    });
  });
});
