import chromium from './jest.config.mjs';

// The suite for Firefox and WebKit starts its own browsers, and needs no Chromium.
export default {
  ...chromium,
  displayName: 'engines',
  testMatch: ['<rootDir>/apps/shell-browser/src/engines/*.long.ts'],
  setupFilesAfterEnv: [],
};
