import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { blockedStrings, buildDatabase } from './database';
import { readSources } from './sources';

function writeDatabase([folder, ...extra]: readonly string[]): void {
  if (folder === undefined || folder.startsWith('-') || extra.length > 0) {
    throw new Error('Name one folder to write to: tsx tools/words/build.ts OUTDIR');
  }
  const sources = readSources();
  const database = buildDatabase(sources);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'blocked.json'), JSON.stringify(blockedStrings(sources)));
  for (const [difficulty, file] of Object.entries(database)) {
    const json = JSON.stringify(file);
    writeFileSync(join(folder, `${difficulty}.json`), json);
    console.log(
      `${difficulty}.json: ${file.words.length} answers, ${file.words.flat().length} accepted words,`,
      `${file.blocked.length} blocked strings, ${gzipSync(json).length} bytes gzipped`,
    );
  }
}

try {
  writeDatabase(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
