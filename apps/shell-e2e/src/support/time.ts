/**
 * Hands play time and the effects' timers to `cy.tick`. Call it before the page loads.
 * `setTimeout` and `requestAnimationFrame` stay real, because Angular renders by them.
 */
export function holdTime(): void {
  // @ts-expect-error The clock can fake `performance`, but its types do not say so.
  cy.clock(0, ['performance', 'setInterval', 'clearInterval']);
}

/** Tells the page that its tab has been hidden, or shown again. */
export function setTabHidden(isHidden: boolean): void {
  cy.document().then((document) => {
    Object.defineProperty(document, 'hidden', { value: isHidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
}
