/** Whether keys from anywhere are meant for a part of the table: no dialog or pause covers it. */
export function isInPlay(part: HTMLElement): boolean {
  const isUnderDialog = part.ownerDocument.querySelector('dialog[open]') !== null;
  return !isUnderDialog && getComputedStyle(part).visibility !== 'hidden';
}
