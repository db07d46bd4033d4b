// WebKit's driver neither reports a page's errors nor runs a script before the page's own. So the
// tests serve a copy of the build, whose page first loads a script of theirs.
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { BUILD, PARLOUR, ROOT } from '@parlour/tools';
import { watchErrors } from './in-page';

const SCRIPT = 'watch.js';
const QUERIES = require.resolve('@testing-library/dom/dist/@testing-library/dom.umd.min.js');

/** A copy of the built arcade and command. */
export interface WatchedBuild {
  readonly arcade: string;
  readonly command: string;
  remove(): void;
}

/** Makes one. It lies in the workspace, where the command finds its packages. */
export function copyBuild(): WatchedBuild {
  mkdirSync(join(ROOT, 'tmp'), { recursive: true });
  const folder = mkdtempSync(join(ROOT, 'tmp', 'engines-'));
  const inCopy = (path: string): string => join(folder, relative(ROOT, path));
  for (const part of [BUILD, dirname(PARLOUR)]) cpSync(part, inCopy(part), { recursive: true });
  addScript(inCopy(BUILD));
  return {
    arcade: inCopy(BUILD),
    command: inCopy(PARLOUR),
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}

function addScript(arcade: string): void {
  const [page, list] = [join(arcade, 'index.html'), join(arcade, 'ngsw.json')];
  const built = readFileSync(page, 'utf8');
  const watched = built.replace('<script', `<script src="${SCRIPT}"></script><script`);
  writeFileSync(page, watched);
  writeFileSync(
    join(arcade, SCRIPT),
    `(${String(watchErrors)})();${readFileSync(QUERIES, 'utf8')}`,
  );
  // The service worker refuses a page whose hash is not the one in its list.
  writeFileSync(list, readFileSync(list, 'utf8').replace(sha1(built), sha1(watched)));
}

function sha1(text: string): string {
  return createHash('sha1').update(text).digest('hex');
}
