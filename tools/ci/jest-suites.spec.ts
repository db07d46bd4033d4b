import { tallyJest, type JestReport } from './jest-suites';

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
