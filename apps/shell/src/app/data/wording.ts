import type { Added, Merged } from '@parlour/shared/backup';
import { counted } from '@parlour/shared/rules';

const NOUNS: Record<keyof Added, string> = {
  scores: 'score',
  saves: 'saved game',
  layouts: 'layout',
  preferences: 'setting',
  setAside: 'set-aside record',
};

/** The kinds of which there are any, as a list in words: "3 scores and 1 layout". */
export function describeCounts(counts: Partial<Added>): string {
  const parts = (Object.keys(NOUNS) as (keyof Added)[]).flatMap((kind) => {
    const count = counts[kind];
    return count ? [counted(count, NOUNS[kind])] : [];
  });
  return new Intl.ListFormat('en-GB').format(parts);
}

/** What came of an import, in a sentence or two. */
export function describeImport({ conflicts, ...added }: Merged): string {
  const counts = describeCounts(added);
  if (conflicts === 0) {
    return counts ? `Imported ${counts}.` : 'There was nothing new in that backup.';
  }
  const left = `Left out ${counted(conflicts, 'game')} that went on differently in this browser.`;
  return `Imported ${counts || 'nothing'}. ${left}`;
}

/** The local date, as it sorts in a file's name: "2031-07-09". */
export function today(): string {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}
