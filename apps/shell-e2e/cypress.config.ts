import { defineConfig } from 'cypress';
import { build } from 'esbuild';
import { mkdirSync, rmSync } from 'node:fs';

/** Bundles a spec with the libraries that it imports, and with layout files as text. */
async function bundle({ filePath, outputPath }: Cypress.FileObject): Promise<string> {
  await build({
    entryPoints: [filePath],
    outfile: outputPath,
    bundle: true,
    sourcemap: 'inline',
    loader: { '.layout': 'text' },
  });
  return outputPath;
}

// `baseUrl` is given by tools/ci/e2e.ts, once its server has a port.
export default defineConfig({
  viewportWidth: 1280,
  viewportHeight: 720,
  retries: 0,
  video: false,
  // Drawing the command log beside the app takes a large share of a run.
  env: { NO_COMMAND_LOG: 1 },
  fixturesFolder: 'src/fixtures',
  screenshotsFolder: '../../tmp/cypress/screenshots',
  downloadsFolder: '../../tmp/cypress/downloads',
  e2e: {
    specPattern: 'src/**/*.cy.ts',
    supportFile: 'src/support/e2e.ts',
    setupNodeEvents(on, { downloadsFolder }) {
      on('file:preprocessor', bundle);
      // A test that waits for a download must not find an earlier spec's file of the same name.
      on('before:spec', () => {
        rmSync(downloadsFolder, { recursive: true, force: true });
        mkdirSync(downloadsFolder, { recursive: true });
      });
    },
  },
});
