// `nx e2e shell-e2e [--spec PATH]`: Cypress on the build, or on the arcade at `--baseUrl`.
import cypress from 'cypress';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { writeLanguageFixtures } from '../languages/fixtures';
import { startRoomServer } from '../rooms/hosting';
import { ensureCypress } from '../setup/cypress';
import { main, ROOT } from '../setup/programs';
import type { JestFile } from './results';
import { BUILD, serveUnderSubPath } from './static-server';

// Nx forces colour on, which buries a log file in escape codes.
if (!process.stdout.isTTY) process.env['FORCE_COLOR'] = '0';

main(async () => {
  const { spec, baseUrl, outputFile } = parseArgs({
    options: {
      spec: { type: 'string', multiple: true },
      baseUrl: { type: 'string' },
      outputFile: { type: 'string' },
    },
  }).values;
  await ensureCypress();
  const server = baseUrl ? undefined : await serveUnderSubPath(BUILD);
  const scratch = await mkdtemp(join(tmpdir(), 'parlour-e2e-'));
  writeLanguageFixtures(scratch);
  const rooms = await startRoomServer(['--data', join(scratch, 'rooms')]);
  const result = await cypress
    .run({
      project: join(ROOT, 'apps', 'shell-e2e'),
      browser: 'electron',
      config: { e2e: { baseUrl: baseUrl ?? server?.address } },
      env: { languages: scratch, rooms: rooms.address, hostKey: rooms.key },
      ...(spec && { spec: spec.join(',') }),
    })
    .finally(async () => {
      server?.close();
      await rooms.stop();
      await rm(scratch, { recursive: true });
    });
  if ('status' in result) throw new Error(`Cypress could not run: ${result.message}`);
  if (result.totalTests === 0 && result.totalFailed === 0) throw new Error('Cypress ran no tests.');
  if (outputFile) {
    await mkdir(dirname(outputFile), { recursive: true });
    await writeFile(outputFile, JSON.stringify({ testResults: result.runs.map(asJestFile) }));
  }
  return result.totalFailed + result.totalSkipped === 0;
});

function asJestFile({ spec, tests, error }: CypressCommandLine.RunResult): JestFile {
  return {
    name: spec.absolute,
    status: error ? 'failed' : 'passed',
    message: error ?? '',
    assertionResults: tests.map(({ title, state, displayError }) => ({
      ancestorTitles: [],
      title: title.join(' › '),
      // To Cypress a skipped test is one that a failing hook kept from running.
      status: state === 'skipped' ? 'failed' : state,
      failureMessages: displayError ? [displayError] : [],
    })),
  };
}
