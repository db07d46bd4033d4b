import { blockedSchema } from '@parlour/word-scramble/model';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import { Failure } from './failure';

/** The strings that no scramble may contain, from the built arcade in a folder. */
export async function loadBlocked(folder: string): Promise<readonly string[]> {
  const text = await readFile(join(folder, 'words', 'blocked.json'), 'utf8').catch(() => {
    throw new Failure(`The arcade is missing from ${folder}. Build it with "npm run build".`);
  });
  return v.parse(blockedSchema, JSON.parse(text));
}
