import { checkFileSize, readLayoutFile, type LayoutReading } from '@parlour/mahjong/formats';
import type { Layout, OpenedLayouts } from '@parlour/mahjong/model';
import { refuse } from '@parlour/shared/rules';
import { labelled } from '@parlour/shared/wording';

/** What the reader's thread is sent: files, and the language in which to say what is wrong with them. */
export interface FilesToRead {
  readonly files: readonly File[];
  readonly locale: string;
}

/** Each layout in some files, and a sentence for each file or board that cannot be read. */
export async function readFiles(files: readonly File[]): Promise<OpenedLayouts> {
  const layouts: Layout[] = [];
  const problems: string[] = [];
  for (const file of files) {
    for (const reading of await readingsOf(file)) {
      if (reading.ok) layouts.push(reading.value.layout);
      else problems.push(labelled(file.name, reading.reason));
    }
  }
  return { layouts, problems };
}

async function readingsOf(file: File): Promise<LayoutReading[]> {
  const size = checkFileSize(file.size);
  if (!size.ok) return [size];
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes
    ? readLayoutFile(new Uint8Array(bytes), file.name)
    : [refuse($localize`It could not be read. It may be a folder, or may have been moved.`)];
}
