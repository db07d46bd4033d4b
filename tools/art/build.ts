import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { artFiles } from './files';

try {
  const [folder, ...extra] = process.argv.slice(2);
  if (!folder || extra.length > 0) throw new Error('Usage: tsx tools/art/build.ts OUTDIR');
  const files = artFiles();
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
