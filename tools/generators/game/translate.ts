import { ɵcomputeMsgId as idOf } from '@angular/localize';
import type { Tree } from '@nx/devkit';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CATALOGUES, readCatalogue, writeCatalogue } from '../../languages/catalogue';
import type { Names } from './names';

type Translations = Record<string, Partial<Record<string, string>>>;

/** Adds the sample game's messages to every catalogue. Its title stays as it is, as does all of it in a language that the sample lacks. */
export function addTranslations(tree: Tree, { title }: Names): void {
  const sample = JSON.parse(
    readFileSync(join(__dirname, 'translations.json'), 'utf8'),
  ) as Translations;
  const messages: Translations = { ...sample, [title]: {} };
  for (const file of tree.children(CATALOGUES)) {
    const [path, code] = [`${CATALOGUES}/${file}`, basename(file, '.xlf')];
    const units = readCatalogue(tree.read(path, 'utf8') ?? '');
    const added = Object.entries(messages)
      .map(([source, targets]) => ({
        id: idOf(source),
        source,
        target: targets[code] ?? source,
        meaning: '',
      }))
      .filter(({ id }) => !units.some((unit) => unit.id === id));
    tree.write(path, writeCatalogue(code, [...units, ...added]));
  }
}
