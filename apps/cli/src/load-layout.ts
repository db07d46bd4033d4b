import { readLayoutFile } from '@parlour/mahjong/formats';
import { builtInLayouts } from '@parlour/mahjong/layouts';
import type { Layout } from '@parlour/mahjong/model';
import { itemAt } from '@parlour/shared/rules';
import { stat } from 'node:fs/promises';
import { Failure } from './failure';
import { loadFile } from './load-file';

/** The first readable layout of a file, and the file's bytes. It fails if there is none. */
export async function loadLayoutFile(path: string): Promise<{ layout: Layout; bytes: Buffer }> {
  const bytes = await loadFile(path);
  if (!bytes.ok) throw new Failure(`${path}: ${bytes.reason}`);
  const readings = readLayoutFile(bytes.value, path);
  const best = readings.find(({ ok }) => ok) ?? itemAt(readings, 0);
  if (!best.ok) throw new Failure(`${path}: ${best.reason}`);
  return { layout: best.value.layout, bytes: bytes.value };
}

/** The layout in the file of that name or, if there is no such file, the built-in one of that id. */
export async function loadLayout(name: string): Promise<Layout> {
  const entry = await stat(name).catch(() => null);
  const builtIn = builtInLayouts().find(({ id }) => id === name);
  if (builtIn && (!entry || entry.isDirectory())) return builtIn.layout;
  if (!entry && /^[\w -]+$/.test(name)) {
    const ids = builtInLayouts().map(({ id }) => id);
    throw new Failure(
      `${name}: There is no such file or built-in layout. The ids are ${ids.sort().join(', ')}.`,
    );
  }
  return (await loadLayoutFile(name)).layout;
}
