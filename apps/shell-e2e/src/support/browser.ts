/** Sends a command of the DevTools protocol, in its turn among Cypress's own. */
export function tellBrowser(command: string, params: object = {}): void {
  cy.then(() => Cypress.automation('remote:debugger:protocol', { command, params }));
}

/** Makes storage throw on access, as a browser does that is set to block site data. */
export function blockStorage(window: Window): void {
  for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  }
}
