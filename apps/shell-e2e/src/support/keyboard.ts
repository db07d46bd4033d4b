// Real key events, like those of `cy.realPress`, but with the way down apart from the way up.
import { tellBrowser } from './browser';

const KEYS = {
  Enter: { windowsVirtualKeyCode: 13, text: '\r' },
  ArrowLeft: { windowsVirtualKeyCode: 37 },
  ArrowUp: { windowsVirtualKeyCode: 38 },
  ArrowRight: { windowsVirtualKeyCode: 39 },
  ArrowDown: { windowsVirtualKeyCode: 40 },
};

type Key = keyof typeof KEYS;

export function keyDown(key: Key): void {
  send(key, { type: 'keyDown' });
}

/** What the system sends while a key stays down. */
export function keyRepeats(key: Key, times: number): void {
  Cypress._.times(times, () => send(key, { type: 'keyDown', autoRepeat: true }));
}

export function keyUp(key: Key): void {
  send(key, { type: 'keyUp' });
}

function send(key: Key, event: { type: string; autoRepeat?: boolean }): void {
  tellBrowser('Input.dispatchKeyEvent', { key, code: key, ...KEYS[key], ...event });
}
