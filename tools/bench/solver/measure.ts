import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../../setup/programs';
import type { Job, Measurement, Timing } from './job';

/** Bundles the measured code into a folder as the command is bundled, and gives the file. */
export async function bundleInto(folder: string): Promise<string> {
  const outfile = join(folder, 'timed.cjs');
  await build({
    entryPoints: [join(__dirname, 'timed.ts')],
    outfile,
    bundle: true,
    platform: 'node',
    target: 'node20.19',
    tsconfig: join(ROOT, 'tsconfig.base.json'),
    banner: { js: "'use strict';" },
  });
  return outfile;
}

/** Runs a job in a new process. This one waits, and so takes no processor time from it. */
export function measure(bundle: string, job: Job): Measurement {
  const lines = execFileSync(process.execPath, [bundle], {
    input: JSON.stringify(job),
    encoding: 'utf8',
    maxBuffer: Infinity,
  })
    .trimEnd()
    .split('\n');
  const peakBytes = Number(lines.pop());
  return { timings: lines.map((line) => JSON.parse(line) as Timing), peakBytes };
}
