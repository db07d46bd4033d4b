import { Injectable } from '@angular/core';
import type { OpenedLayouts } from '@parlour/mahjong/model';

import { language } from '@parlour/shared/wording';
import { defer, firstValueFrom } from 'rxjs';
import { NotLoaded, retryLoading } from './not-loaded';
import type { FilesToRead } from './read-files';
import { askWorker } from './workers/ask-worker';
import { startReader } from './workers/start-worker';

/** Layout files on their way into the browser. Reading never throws. */
@Injectable({ providedIn: 'root' })
export class LayoutFiles {
  /**
   * Reads files that the player chose or dropped. A bad file or board does not lose the others.
   * The readers have a thread of their own, where a large file cannot freeze the page. Its script
   * can also be fetched again after a failure, which a browser may refuse to do for an `import()`.
   */
  read(files: readonly File[]): Promise<OpenedLayouts> {
    const question: FilesToRead = { files, locale: language() };
    return firstValueFrom(askWorker<OpenedLayouts>(startReader, question)).catch((error: unknown) =>
      failure(
        error instanceof NotLoaded
          ? $localize`The file reader did not load. Check your connection and try again.`
          : $localize`The file reader stopped working. Reload the page and try again.`,
      ),
    );
  }

  /** Reads the one file that `parlour mahjong -f` serves beside the app. */
  fetch(name: string): Promise<OpenedLayouts> {
    return firstValueFrom(defer(() => fetchServed(name)).pipe(retryLoading())).then(
      (content) =>
        content
          ? this.read([new File([content], name)])
          : failure($localize`${name}:name:: The server does not offer this file.`),
      () =>
        failure(
          $localize`${name}:name:: It did not load. Check your connection and reload the page.`,
        ),
    );
  }
}

/** Null if the server says that it has no such file. */
async function fetchServed(name: string): Promise<Blob | null> {
  const response = await fetch(`file/${encodeURIComponent(name)}`).catch(() => null);
  if (response && !response.ok && response.status < 500) return null;
  const content = response?.ok ? await response.blob().catch(() => null) : null;
  if (!content) throw new NotLoaded();
  return content;
}

function failure(problem: string): OpenedLayouts {
  return { layouts: [], problems: [problem] };
}
