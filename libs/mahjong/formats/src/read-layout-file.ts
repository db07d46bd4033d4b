import type { Layout } from '@parlour/mahjong/model';
import { refuse, type Verdict } from '@parlour/shared/rules';
import { decodeText } from '@parlour/shared/text';
import { buildLayout } from './build-layout';
import type { Contents, LayoutFormat, Reader } from './draft';
import { checkFileSize, limitTiles, withinLimits } from './limits';
import { plainText } from './lines';
import { readCourse } from './readers/course';
import { readGnome } from './readers/gnome';
import { readKMahjongg } from './readers/kmahjongg';
import { readKyodai } from './readers/kyodai';
import { readMah } from './readers/mah';
import { readXmahjongg } from './readers/xmahjongg';
import { attempt, quoted, Unreadable } from './unreadable';

/** One board of a file, or a sentence that says what is wrong with it and where. */
export type LayoutReading = Verdict<{ layout: Layout; format: LayoutFormat }>;

/** xmahjongg has no header to know it by, so it comes last. */
const READERS: Reader[] = [
  readKMahjongg,
  readKyodai,
  readCourse,
  readGnome,
  readMah,
  readXmahjongg,
];

/** The bytes with which a zip file begins. */
const ZIP = '80,75,3,4';

/**
 * Reads each board of a file in any known format, or gives one failure for the whole file.
 * It never throws. The file's name serves only to name layouts that have no name of their own.
 */
export function readLayoutFile(bytes: Uint8Array, fileName: string): LayoutReading[] {
  const size = checkFileSize(bytes.length);
  if (!size.ok) return [size];
  if (bytes.subarray(0, 4).join() === ZIP)
    return [refuse($localize`It is a zip file. Unzip it, and open the layouts inside.`)];
  const text = decodeText(bytes);
  if (text === null)
    return [
      refuse($localize`The file is in an unknown format. If it is a layout, save it as UTF-8.`),
    ];
  const readings = attempt(() => boardsOf(contentsOf(plainText(text)), fileName));
  return readings.ok ? readings.value : [readings];
}

/** Every board is measured before any is built, so that a file past the limit costs little. */
function boardsOf({ format, drafts }: Contents, fileName: string): LayoutReading[] {
  const boards = drafts.map((draft, index) => {
    const name = draft.name ? ` (${quoted(draft.name)})` : '';
    const label = drafts.length > 1 ? $localize`Board ${index + 1}:index:${name}:name:` : undefined;
    return { draft, label, blocks: attempt(() => withinLimits(draft.blocks), label) };
  });
  limitTiles(boards.map(({ blocks }) => (blocks.ok ? blocks.value : [])));

  const defaultName = stemOf(fileName);
  return boards.map(({ draft, label, blocks }) => {
    if (!blocks.ok) return blocks;
    const measured = { ...draft, blocks: blocks.value };
    return attempt(() => ({ layout: buildLayout(measured, defaultName), format }), label);
  });
}

function contentsOf(text: string): Contents {
  if (!text.trim()) throw new Unreadable($localize`The file is empty.`);
  for (const read of READERS) {
    const contents = read(text);
    if (contents?.drafts.length === 0) throw new Unreadable($localize`The file holds no layouts.`);
    if (contents) return contents;
  }
  throw new Unreadable(
    $localize`The file is in an unknown format. It is not a KMahjongg, Kyodai, GNOME, xmahjongg, mah or course layout.`,
  );
}

function stemOf(fileName: string): string {
  const base = fileName.split(/[\\/]/).at(-1) ?? '';
  const dot = base.lastIndexOf('.');
  return (dot > 0 ? base.slice(0, dot) : base).trim() || 'Layout';
}
