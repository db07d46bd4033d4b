import '@angular/localize/init';
import '@testing-library/cypress/add-commands';
import 'cypress-real-events';
import { appStarted, deleteDatabase } from './browser';
import { resetDevice } from './device';

let consoleErrors: string[] = [];

Cypress.on('window:before:load', (window) => {
  // A service worker would outlive its test and answer for the server. shell-browser tests it.
  Reflect.deleteProperty(window.Navigator.prototype, 'serviceWorker');
  window.console.error = (...parts: unknown[]) => consoleErrors.push(parts.map(String).join(' '));
});

// A page has loaded before its app starts, and until then shows a copy of home that will be replaced.
Cypress.Commands.overwrite('visit', (visit, ...args) => visit(...args).then(appStarted));
Cypress.Commands.overwrite('reload', (reload, ...args) => reload(...args).then(appStarted));

Cypress.Keyboard.defaults({ keystrokeDelay: 0 });

// A query fails at least once whenever it waits, and each failure would describe the whole page.
before(() => {
  cy.configureCypressTestingLibrary({
    // @ts-expect-error Testing Library sets this itself while it waits, but leaves it out of its types.
    _disableExpensiveErrorDiagnostics: true,
    getElementError: (message) => new Error(message ?? ''),
  });
});

// Cypress clears local storage between tests, but leaves IndexedDB alone.
beforeEach(() => {
  consoleErrors = [];
  deleteDatabase();
  resetDevice();
});

afterEach(() => {
  if (consoleErrors.length > 0) throw new Error(`The app logged: ${consoleErrors.join('\n')}`);
});
