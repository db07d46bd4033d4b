import { Generator, type Config, type Filesystem } from '@angular/service-worker/config';
import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';

/** Writes `ngsw.json`: the files that the service worker stores, each with its hash. */
export async function writeOfflineList(folder: string, config: Config): Promise<void> {
  const files: Filesystem = {
    list: async () =>
      (await readdir(folder, { recursive: true, withFileTypes: true }))
        .filter((entry) => entry.isFile())
        .map(
          ({ parentPath, name }) =>
            `/${relative(folder, join(parentPath, name)).replaceAll(sep, '/')}`,
        )
        .filter((path) => !/^\/(ngsw|safety-worker|worker-basic)/.test(path)),
    read: (path) => readFile(join(folder, path), 'utf8'),
    hash: async (path) =>
      createHash('sha1')
        .update(await readFile(join(folder, path)))
        .digest('hex'),
    write: (path, text) => writeFile(join(folder, path), text),
  };
  await files.write('ngsw.json', JSON.stringify(await new Generator(files, './').process(config)));
}
