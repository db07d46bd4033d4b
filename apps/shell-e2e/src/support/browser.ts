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

export function deleteDatabase(): void {
  cy.then(
    () =>
      new Promise((resolve, reject) => {
        const request = indexedDB.deleteDatabase('parlour');
        request.onsuccess = resolve;
        request.onerror = () => reject(request.error);
      }),
  );
}

/** Opens an address as someone would who has never been here: in a new page, with empty storage. */
export function visitAsStranger(address: string): void {
  cy.clearAllLocalStorage();
  cy.clearAllSessionStorage();
  deleteDatabase();
  cy.window().then((window) => window.history.replaceState(null, '', address));
  cy.reload();
}
