import type { Layout } from '@parlour/mahjong/model';
import { oneLine } from './one-line';

/** The `.desktop` file by which KMahjongg lists a layout that is beside it, in the file of that name. */
export function writeDesktop({ name }: Layout, fileName: string): string {
  const title = oneLine(name).replaceAll('\\', '\\\\');
  return `[KMahjonggLayout]\nName=${title}\nVersionFormat=1\nFileName=${fileName}\n`;
}
