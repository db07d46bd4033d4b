import { readdirSync, readFileSync } from 'node:fs';
import type { Source } from './sources';

const RULE = '-'.repeat(78);

/** Parlour's own licence, followed by each source's credit and licence text. */
export function noticesFor(sources: readonly Source[]): string {
  const sections = sources.map((source) =>
    [
      `${source.package}: ${source.use}`,
      source.credit,
      readFileSync(licenceFileOf(source), 'utf8').trim(),
    ]
      .filter(Boolean)
      .join('\n\n'),
  );
  return [`Parlour\n\n${readFileSync('LICENSE', 'utf8').trim()}`, ...sections].join(
    `\n\n${RULE}\n`,
  );
}

function licenceFileOf(source: Source): string {
  if (source.licenceFile) return source.licenceFile;
  const folder = `node_modules/${source.package}`;
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${source.package} has no licence file. Give it a licenceFile.`);
  return `${folder}/${file}`;
}
