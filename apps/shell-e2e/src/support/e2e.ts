import '@testing-library/cypress/add-commands';
import 'cypress-real-events';
import { deleteDatabase } from './browser';

let consoleErrors: string[] = [];

Cypress.on('window:before:load', (window) => {
  // A service worker would outlive its test and answer for the server. shell-browser tests it.
  Reflect.deleteProperty(window.Navigator.prototype, 'serviceWorker');
  window.console.error = (...parts: unknown[]) => consoleErrors.push(parts.map(String).join(' '));
});

// Cypress clears local storage between tests, but leaves IndexedDB alone.
beforeEach(() => {
  consoleErrors = [];
  deleteDatabase();
});

afterEach(() => {
  if (consoleErrors.length > 0) throw new Error(`The app logged: ${consoleErrors.join('\n')}`);
});
