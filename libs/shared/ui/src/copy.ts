/** Copies a field's text, and says whether it could. If not, the text is left selected. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Plain HTTP has no clipboard API.
    return field.ownerDocument.execCommand('copy');
  }
}
