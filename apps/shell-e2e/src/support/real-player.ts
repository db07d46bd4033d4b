// Plays with nothing but what the browser takes for real keys and fingers.
import { commentary, textsOf } from './screen';

type Found = Cypress.Chainable<JQuery>;

const MOST_TAB_STOPS = 30;

/** Opens a page with the keyboard in it, as it is after typing an address. */
export function openWithKeyboard(address: string): void {
  cy.visit(address);
  cy.window().invoke('focus');
}

/** Presses Tab until the control has the focus. */
export function tabTo(control: Found): void {
  control.then(($control) => {
    const step = (left: number): void => {
      if ($control[0] === $control[0]!.ownerDocument.activeElement) return;
      expect(left, 'presses of Tab left').to.be.above(0);
      cy.realPress('Tab').then(() => step(left - 1));
    };
    step(MOST_TAB_STOPS);
  });
}

/** Touches a control where it is drawn, which after a change of size takes a frame or two to settle. */
export function tap(control: Found): void {
  const frame = () => new Promise(requestAnimationFrame);
  control
    .then(($control) =>
      frame()
        .then(frame)
        .then(() => $control),
    )
    .realTouch();
}

/** Waits for the live region to say something that fits, and gives the groups of the pattern. */
export function hear(pattern: RegExp): Cypress.Chainable<string[]> {
  return commentary()
    .should(($region) => expect(textsOf($region)[0]).to.match(pattern))
    .then(($region) => pattern.exec(textsOf($region)[0]!)!.slice(1));
}

/** Adds to `names` each CSS animation that starts in the window from now on. */
export function watchMotion(window: Window, names: string[]): void {
  window.addEventListener('animationstart', ({ animationName }) => {
    // Angular puts a prefix of its own before the names in a component's styles.
    names.push(animationName.split('_').at(-1)!);
  });
}

/** Doubles the size of all text, as a browser's setting does. */
export function doubleText(): void {
  cy.document().then(({ documentElement }) => (documentElement.style.fontSize = '200%'));
}
