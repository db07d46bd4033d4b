/** A name as one line of a file can hold it. */
export function oneLine(name: string): string {
  return name.replace(/\p{Cc}+|\p{Cs}/gu, ' ').trim();
}
