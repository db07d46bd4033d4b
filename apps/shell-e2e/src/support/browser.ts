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

/** Resolves once the app has taken away the copy of home that came in the page. */
export function appStarted(window: Cypress.AUTWindow): PromiseLike<Cypress.AUTWindow> {
  return new Cypress.Promise<Cypress.AUTWindow>((resolve) => {
    const check = () => {
      if (!window.document.getElementById('first-paint')) resolve(window);
    };
    new MutationObserver(check).observe(window.document.body, { childList: true });
    check();
  }).timeout(Cypress.config('pageLoadTimeout'), 'The app did not start.');
}
