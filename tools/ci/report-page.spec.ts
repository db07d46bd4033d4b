import { reportPage } from './report-page';
import type { StepResult } from './steps';

const heading = { title: 'Dice', finishedAt: new Date(0), coverageLink: 'lines.html' };

const jestStep: StepResult = {
  name: 'Jest',
  passed: 1,
  failed: 1,
  skipped: 1,
  cases: [
    { file: 'b.spec.ts', name: 'shows <b> as text', result: 'passed' },
    { file: 'a.spec.ts', name: 'rolls', result: 'failed', error: '\u001b[31mGot 7.\u001b[39m' },
    { file: 'a.spec.ts', name: 'spins', result: 'skipped' },
  ],
  coverage: { 'libs/dice/model': { statements: [2, 1, 0], branches: [], functions: [1] } },
};

/** The page's words, with its tags as spaces. */
const read = (...steps: StepResult[]) => reportPage(steps, heading).replace(/(<[^>]+>|\s)+/g, ' ');

describe('the test report', () => {
  it('lists every case under its file, with its result', () => {
    expect(read(jestStep)).toContain(
      'a.spec.ts Test case Result rolls failed spins skipped ' +
        'b.spec.ts Test case Result shows &lt;b> as text passed',
    );
  });

  it('gives each failure with its error, less the colours of a terminal', () => {
    expect(read(jestStep)).toContain('Failures rolls a.spec.ts Got 7. Coverage');
  });

  it('rounds coverage down', () => {
    expect(read(jestStep)).toContain('libs/dice/model 66.6% (2 of 3) none 100% (1 of 1)');
  });

  it('shows a step that failed with no test run', () => {
    const text = read({ name: 'build', passed: 0, failed: 1 });
    expect(text).toContain('build failed');
    expect(text).toContain('Coverage None was measured.');
  });
});
