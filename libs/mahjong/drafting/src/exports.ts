import type { Layout } from '@parlour/mahjong/model';
import type { ExportFormat } from '@parlour/mahjong/sketch';
import { toMah, writeDesktop, writeKMahjongg, writeKyodai } from '@parlour/mahjong/writers';
import { linkTo, pack } from '@parlour/shared/links';
import { download } from '@parlour/shared/storage';
import { strToU8, zipSync } from 'fflate';

/** Hands a layout to the browser as a download. Nothing comes of a format that cannot hold it. */
export function exportLayout(layout: Layout, format: ExportFormat): void {
  const stem =
    layout.name
      .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
      .slice(0, 60)
      .replace(/^-|-$/g, '') || 'layout';
  const save = (ending: string, content: BlobPart | null): void => {
    if (content !== null)
      download(`${stem}.${ending}`, new Blob([content], { type: 'application/octet-stream' }));
  };
  switch (format) {
    case 'layout':
      save('layout', writeKMahjongg(layout));
      break;
    // Browsers rename a `.desktop` file that is downloaded by itself.
    case 'kmahjongg':
      save(
        'zip',
        zipSync({
          [`${stem}.layout`]: strToU8(writeKMahjongg(layout)),
          [`${stem}.desktop`]: strToU8(writeDesktop(layout, `${stem}.layout`)),
        }).slice(),
      );
      break;
    case 'kyodai':
      save('lay', writeKyodai(layout));
      break;
    case 'mah':
      save('mah', JSON.stringify(toMah(layout)));
  }
}

/** An address that holds a whole layout, or null if it is too large for one. */
export async function linkToLayout(layout: Layout): Promise<string | null> {
  const shape = await pack(toMah(layout));
  return shape && linkTo('mahjong', { shape });
}
