import { Injectable } from '@angular/core';
import type { LayoutReading } from '@parlour/mahjong/formats';
import { writeKMahjongg } from '@parlour/mahjong/formats/early';
import type { Layout, OpenedLayouts } from '@parlour/mahjong/model';
import { refuse } from '@parlour/shared/rules';
import { download } from '@parlour/shared/storage';

/** Layout files on their way into and out of the browser. Reading never throws. */
@Injectable({ providedIn: 'root' })
export class LayoutFiles {
  /** Reads files that the player chose or dropped. A bad file or board does not lose the others. */
  async read(files: readonly File[]): Promise<OpenedLayouts> {
    const opened: OpenedLayouts[] = [];
    for (const file of files) opened.push(sortOut(file.name, await readingsOf(file)));
    return {
      layouts: opened.flatMap(({ layouts }) => layouts),
      problems: opened.flatMap(({ problems }) => problems),
    };
  }

  /** Reads the one file that `parlour mahjong -f` serves beside the app. */
  async fetch(name: string): Promise<OpenedLayouts> {
    const response = await fetch(`file/${encodeURIComponent(name)}`).catch(() => null);
    const content = response?.ok ? await response.blob().catch(() => null) : null;
    return content
      ? this.read([new File([content], name)])
      : sortOut(name, [refuse('The server does not offer this file.')]);
  }

  /** Hands a layout to the browser as a download in the KMahjongg format. */
  save(layout: Layout): void {
    download(`${layout.name}.layout`, new Blob([writeKMahjongg(layout)]));
  }
}

/** Most players never open a file, so the readers are fetched only for one who does. */
function readingsOf(file: File): Promise<LayoutReading[]> {
  return import('./read-file').then(
    (reader) => reader.readingsOf(file),
    () => [
      refuse(
        'The code that reads it could not be fetched. Check the connection, then reload this page.',
      ),
    ],
  );
}

function sortOut(fileName: string, readings: readonly LayoutReading[]): OpenedLayouts {
  return {
    layouts: readings.flatMap((reading) => (reading.ok ? [reading.value.layout] : [])),
    problems: readings.flatMap((reading) => (reading.ok ? [] : [`${fileName}: ${reading.reason}`])),
  };
}
