import { lookup } from 'mrmime';
import { readFile, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';

/** How the arcade's build names a script, style sheet or font after its content. */
const HASHED =
  /^\/(?:(?:main|chunk|worker|styles)-[A-Za-z\d]{8}\.(?:js|css)|media\/[^/]+-[A-Z\d]{8}\.\w+)$/;

/** A file of the arcade, with what a browser needs to know to use and keep it. */
export interface Asset {
  readonly type: string;
  readonly caching: string;
  /** Changes whenever the file does. */
  readonly tag: string;
  readonly read: () => Promise<Buffer>;
}

/** The file at a decoded URL path, or null unless it is a plain file truly inside the folder. */
export async function findAsset(folder: string, path: string): Promise<Asset | null> {
  // This keeps out hidden files as well as `..`.
  if (/[\\/]\./.test(path)) return null;
  const name = path.endsWith('/') ? `${path}index.html` : path;
  try {
    const [root, file] = await Promise.all([realpath(folder), realpath(join(folder, name))]);
    if (!file.startsWith(root + sep)) return null;
    const facts = await stat(file);
    if (!facts.isFile()) return null;
    return {
      type: typeOf(name),
      caching: HASHED.test(name) ? 'public, max-age=31536000, immutable' : 'no-cache',
      // An install may give every file the same modification time, but it cannot set change time.
      tag: `W/"${facts.ino}-${facts.size}-${facts.ctimeMs}"`,
      read: () => readFile(file),
    };
  } catch {
    return null;
  }
}

function typeOf(name: string): string {
  const type =
    lookup(name) ?? (name.endsWith('.ico') ? 'image/x-icon' : 'application/octet-stream');
  return type.startsWith('text/') ? `${type}; charset=utf-8` : type;
}
