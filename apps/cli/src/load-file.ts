import { checkFileSize } from '@parlour/mahjong/formats';
import { accept, refuse, type Verdict } from '@parlour/shared/rules';
import { createReadStream } from 'node:fs';
import { codeOf } from './failure';

const REASONS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You do not have permission to read the file.',
};

/** The bytes of a file, by default a layout. Size is checked as they come, since a pipe has none. */
export async function loadFile(
  path: string,
  checkSize: (bytes: number) => Verdict<unknown> = checkFileSize,
): Promise<Verdict<Buffer>> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
      length += chunk.length;
      const size = checkSize(length);
      if (!size.ok) return size;
      chunks.push(chunk);
    }
  } catch (error) {
    return refuse(whyUnreadable(error));
  }
  return accept(Buffer.concat(chunks));
}

/** A sentence for an error that came of reading a file. */
export function whyUnreadable(error: unknown): string {
  const code = codeOf(error) ?? String(error);
  return REASONS[code] ?? `The file cannot be read (${code}).`;
}
