import { checkFileSize, readLayoutFile, type LayoutReading } from '@parlour/mahjong/formats';
import { refuse } from '@parlour/shared/rules';

/** Each layout in a file, or why it cannot be read. */
export async function readingsOf(file: File): Promise<LayoutReading[]> {
  const size = checkFileSize(file.size);
  if (!size.ok) return [size];
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes
    ? readLayoutFile(new Uint8Array(bytes), file.name)
    : [refuse('It could not be read. It may be a folder, or may have been moved.')];
}
