import { check, runSteps, type Step, type Tally } from './steps';

const suite = (tally: Tally): Step => ({ name: 'suite', run: () => Promise.resolve(tally) });

async function outcomeOf(steps: Step[]) {
  const log = jest.spyOn(console, 'log').mockImplementation();
  jest.spyOn(console, 'error').mockImplementation();
  const ok = await runSteps(steps);
  return { ok, lastLine: log.mock.calls.join('\n').split('\n').at(-1) };
}

describe('a test run', () => {
  afterEach(() => jest.restoreAllMocks());

  it('ends with the sum of its steps, leaving out skipped tests', async () => {
    const steps = [
      suite({ passed: 3, failed: 0, skipped: 1 }),
      check('one', () => Promise.resolve()),
    ];
    expect(await outcomeOf(steps)).toEqual({ ok: true, lastLine: '4 passed, 0 failed' });
  });

  it('fails when an early step has failing tests', async () => {
    const steps = [suite({ passed: 1, failed: 2 }), suite({ passed: 5, failed: 0 })];
    expect(await outcomeOf(steps)).toEqual({ ok: false, lastLine: '6 passed, 2 failed' });
  });

  it.each([
    [0, '6 passed, 0 failed'],
    [1, '1 passed, 2 failed'],
  ])('runs a step only if the one that it needs went well (%i failed)', async (failed, totals) => {
    const first = suite({ passed: 1, failed });
    const second = { ...suite({ passed: 5, failed: 0 }), needs: first };
    expect((await outcomeOf([first, second])).lastLine).toBe(totals);
  });

  it('counts a step that throws as one failure, and goes on', async () => {
    const broken = check('broken', () => Promise.reject(new Error('No display.')));
    const steps = [broken, suite({ passed: 5, failed: 0 })];
    expect(await outcomeOf(steps)).toEqual({ ok: false, lastLine: '5 passed, 1 failed' });
  });
});
