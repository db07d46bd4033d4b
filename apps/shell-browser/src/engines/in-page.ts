// Each function here is sent to the page as text, so it may use nothing else of this file.
import type * as Queries from '@testing-library/dom';

declare const TestingLibraryDom: typeof Queries;

/** A control, by its role and name or by its place in a list. A pattern goes as source and flags. */
export type Target =
  | { readonly role: string; readonly name: string | [source: string, flags: string] }
  | { readonly pick: string; readonly index: number };

/** Notes each uncaught or logged error, failed file and breach of policy. The notes outlast a reload. */
export function watchErrors(): void {
  const note = (...parts: unknown[]): void => {
    const earlier = sessionStorage.getItem('test.errors') ?? '';
    sessionStorage.setItem('test.errors', `${earlier}${parts.map(String).join(' ')}\n`);
  };
  addEventListener(
    'error',
    ({ message, target }) => note(target instanceof Element ? target.outerHTML : message),
    { capture: true },
  );
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
    note(violatedDirective, blockedURI),
  );
  console.error = note;
  Object.assign(window, { isWatched: true });
}

/** Gives those notes, and forgets them. */
export function takeErrors(): string {
  if (!('isWatched' in window)) return `Nothing watches ${location.href} for errors.`;
  const errors = sessionStorage.getItem('test.errors') ?? '';
  sessionStorage.removeItem('test.errors');
  return errors;
}

/** Gives a control the focus, with any text in it selected, or throws. An open dialog goes first. */
export async function focusOn(target: Target): Promise<void> {
  const scope = [...document.querySelectorAll<HTMLElement>('dialog[open]')].at(-1) ?? document.body;
  const [control] =
    'pick' in target
      ? [...scope.querySelectorAll<HTMLElement>(target.pick)].slice(target.index)
      : TestingLibraryDom.queryAllByRole(scope, target.role, {
          name: Array.isArray(target.name) ? new RegExp(...target.name) : target.name,
        });
  const isNew = document.activeElement !== control;
  control?.focus();
  // A screen that has just come takes the focus for itself when it is first drawn.
  if (isNew) await new Promise(requestAnimationFrame);
  if (document.activeElement !== control) {
    throw new Error(`Nothing like ${JSON.stringify(target)} takes the focus at ${location.hash}.`);
  }
  if (control instanceof HTMLInputElement) control.select();
}

/** The middle of one of the elements that a selector finds, in the window's pixels. */
export function middleOf(selector: string, index: number): [x: number, y: number] {
  const element = document.querySelectorAll(selector).item(index);
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

/** The value of each field that a selector finds, and the text of each other element. */
export function textsOf(selector: string): string[] {
  return Array.from(document.querySelectorAll<HTMLElement>(selector), (element) =>
    element instanceof HTMLInputElement ? element.value : element.innerText,
  );
}
