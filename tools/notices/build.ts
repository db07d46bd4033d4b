// Writes the notices that ship with the arcade to the file given as the argument.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { noticesFor } from './notices';
import { SOURCES } from './sources';

const [file] = process.argv.slice(2);
if (!file) throw new Error('Usage: tsx tools/notices/build.ts FILE');

mkdirSync(dirname(file), { recursive: true });
// The byte-order mark lets a browser read the file as UTF-8 from a server that does not say so.
writeFileSync(file, `\uFEFF${noticesFor(SOURCES)}\n`);
