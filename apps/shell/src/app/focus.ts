/** Puts the focus where a screen begins: on the control that asks for it, or on the heading. */
export function focusScreen(screen: HTMLElement): void {
  // An open dialog holds the focus itself.
  if (screen.querySelector('dialog[open]')) return;
  const wanted = screen.querySelector<HTMLElement>('[data-first-focus]:enabled');
  (wanted ?? screen.querySelector('h1'))?.focus();
}
