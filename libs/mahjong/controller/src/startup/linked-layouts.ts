import type { LayoutFiles } from '@parlour/mahjong/data';
import { DEFAULT_FILES, layoutIn } from '@parlour/mahjong/defaults';
import type { OpenedLayouts } from '@parlour/mahjong/model';
import { describeFault } from '@parlour/shared/wording';

const NOT_LOADED = $localize`The layout did not load. Check your connection and reload the page.`;

/** The built-in layout with an id. The catalogue is fetched only for one that is no default. */
export async function builtInCalled(id: string): Promise<OpenedLayouts> {
  const file = Object.entries(DEFAULT_FILES).find(([key]) => key === id.toLowerCase())?.[1];
  if (file) return { layouts: [layoutIn(file)], problems: [] };
  const catalogue = await import('@parlour/mahjong/layouts').catch(() => null);
  if (!catalogue) return failure(NOT_LOADED);
  const found = catalogue.builtInLayouts().find((each) => each.id === id.toLowerCase());
  return found
    ? { layouts: [found.layout], problems: [] }
    : failure($localize`There is no built-in layout called "${id}:layout:".`);
}

/** The layout that a link holds, which is a mah file, packed. */
export async function sharedIn(packed: string, files: LayoutFiles): Promise<OpenedLayouts> {
  const links = await import('@parlour/shared/links').catch(() => null);
  if (!links) return failure(NOT_LOADED);
  const json = await links.unpack(packed);
  return json.ok
    ? files.read([new File([JSON.stringify(json.value)], $localize`Link`)])
    : failure(describeFault(json.reason));
}

function failure(problem: string): OpenedLayouts {
  return { layouts: [], problems: [problem] };
}
