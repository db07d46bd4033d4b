import { givenName } from './draft';
import { plainText } from './lines';

/** The comments that carry a name in a KMahjongg file. One that no line can hold is also in JSON. */
export function writeNameComments(name: string): string[] {
  const oneLine = plainText(name)
    .replace(/\n|\p{Cs}/gu, ' ')
    .trim();
  if (name !== '' && name === oneLine) return [`# name: ${name}`];
  const exact = JSON.stringify(name).replace(
    /\p{Cc}/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return [`# name: ${oneLine}`, `# exact name: ${exact}`];
}

/** The name in the comments of a KMahjongg file, if it has one. */
export function readNameComments(text: string): string | undefined {
  const exact = /\n# exact name: ("[^\n]*")/.exec(text)?.[1];
  try {
    if (exact) return JSON.parse(exact) as string;
  } catch {
    // The comment has been spoilt by editing, and the plain one will do.
  }
  return givenName(/\n *# *name *:([^\n]*)/i.exec(text)?.[1]);
}
