import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { blockedStrings, buildDatabase, type Database } from './database';
import { readFrench } from './french';
import { buildLanguage } from './language';
import { judgeOffence } from './offence';
import { readSources } from './sources';
import { readSpanish } from './spanish';

function writeDatabase([folder, ...extra]: readonly string[]): void {
  if (folder === undefined || folder.startsWith('-') || extra.length > 0) {
    throw new Error('Name one folder to write to: tsx tools/words/build.ts OUTDIR');
  }
  const sources = readSources();
  writeFiles(folder, '', buildDatabase(sources));
  writeFileSync(join(folder, 'blocked.json'), JSON.stringify(blockedStrings(sources)));

  const english = judgeOffence(sources);
  writeFiles(folder, 'es', buildLanguage(readSpanish(), english));
  writeFiles(folder, 'fr', buildLanguage(readFrench(), english));
}

function writeFiles(folder: string, subfolder: string, database: Database): void {
  mkdirSync(join(folder, subfolder), { recursive: true });
  for (const [difficulty, file] of Object.entries(database)) {
    const name = join(subfolder, `${difficulty}.json`);
    const json = JSON.stringify(file);
    writeFileSync(join(folder, name), json);
    console.log(
      `${name}: ${file.words.length} answers, ${file.words.flat().length} accepted words,`,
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
