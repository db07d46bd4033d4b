import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findFault } from './check';
import type { Measurement } from './job';
import { bundleInto, measure } from './measure';
import { reportDealing, reportHeap, reportSet } from './report';
import { generateSet, readSets, readTurtle, type PositionSet } from './sets';

const DEALS = 1000;

/**
 * Times the solver on a folder's sets or on generated deals, and then the dealer. It tells whether
 * every answer was right. A missed target is only shown, since times depend on the machine.
 */
export async function benchSolver(folder?: string): Promise<boolean> {
  const sets = folder ? readSets(folder) : [generateSet(DEALS)];
  const scratch = await mkdtemp(join(tmpdir(), 'parlour-bench-'));
  try {
    const bundle = await bundleInto(scratch);
    const runs = sets.map((set) => runSet(bundle, set));
    const dealing = measure(bundle, { kind: 'deal', layout: readTurtle(), count: DEALS });
    console.log(reportDealing(dealing));
    console.log(reportHeap([...runs.map(({ measurement }) => measurement), dealing]));
    return runs.every(({ isRight }) => isRight);
  } finally {
    await rm(scratch, { recursive: true });
  }
}

function runSet(bundle: string, set: PositionSet): { measurement: Measurement; isRight: boolean } {
  const { name, layout, cases } = set;
  const positions = cases.map(({ position }) => position);
  const measurement = measure(bundle, { kind: 'solve', layout, positions });
  const faults = cases.flatMap((given, index) => {
    const solution = measurement.timings[index]?.solution;
    const fault = solution ? findFault(layout, given, solution) : 'There is no answer.';
    return fault ? [`Position ${given.number}: ${fault}`] : [];
  });
  console.log(reportSet(name, measurement, faults));
  return { measurement, isRight: faults.length === 0 };
}
