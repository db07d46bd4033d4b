const SAMPLE_BYTES = 4096;

/** Turns a file's bytes into text, from UTF-8, UTF-16 or Windows-1252, with or without a mark. */
export function decodeText(bytes: Uint8Array): string {
  // Streaming forgives a last character that is cut in two. It also avoids a shortcut by which
  // some versions of Node read Windows-1252 as Latin-1.
  const decodeAs = (encoding: string, fatal = false): string =>
    new TextDecoder(encoding, { fatal }).decode(bytes, { stream: true });

  const encoding = markedEncoding(bytes) ?? unmarkedUtf16(bytes);
  if (encoding) return decodeAs(encoding);
  try {
    return decodeAs('utf-8', true);
  } catch {
    return decodeAs('windows-1252');
  }
}

function markedEncoding([first, second, third]: Uint8Array): string | null {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  return first === 0xef && second === 0xbb && third === 0xbf ? 'utf-8' : null;
}

/** The files that Parlour reads are mostly ASCII, so in UTF-16 every other byte is zero. */
function unmarkedUtf16(bytes: Uint8Array): string | null {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zerosAt = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const lean = zerosAt(1) - zerosAt(0);
  if (Math.abs(lean) <= sample.length / 8) return null;
  return lean > 0 ? 'utf-16le' : 'utf-16be';
}
