// eslint-disable-next-line @nx/enforce-module-boundaries -- The workspace's file is in no project.
import workspace from '../../jest.config.mjs';

const pure = workspace.projects.find(({ displayName }) => displayName === 'pure');

// These suites need the build, so they are kept out of the workspace's own Jest run.
export default {
  ...pure,
  displayName: 'browser',
  rootDir: '../..',
  testMatch: ['<rootDir>/apps/shell-browser/src/**/*.spec.ts'],
  setupFilesAfterEnv: ['<rootDir>/apps/shell-browser/src/support/hooks.ts'],
  maxWorkers: 2,
  testTimeout: 90_000,
};
