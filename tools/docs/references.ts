import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { GAMES } from '../ci/games.mjs';
import { ROOT } from '../setup/programs';
import { captures, filesUnder, proseOf, readText, type Page } from './pages';

/** A word of code that starts in one of the repository's folders. What is built is not checked. */
const PATH = /(?<![\w./-])((?:apps|libs|tools|docs|\.ci)\/[\w./*<>-]*[\w*>])/g;

/** The command that generates a game. The files of a game that a page generates are not there yet. */
const GENERATE = /nx g game ([a-z][\w-]*)/g;

/** The relative links and pictures of a page that lead to no file, or to no heading in it. */
export function brokenLinks(page: Page): string[] {
  const prose = proseOf(page).replace(/`[^`]*`/g, '');
  const links = [...captures(prose, /]\(([^)\s]+)/g), ...captures(prose, /(?:src|href)="(.+?)"/g)];
  return links.filter((link) => !/^[a-z]+:/.test(link) && !leadsSomewhere(page, link));
}

/** The paths in a page's code that match no file or folder. `<game>` must hold for every game. */
export function missingPaths(page: Page): string[] {
  const code = captures(page.text, /`+([^`]+)`+/g).join(' ');
  const files = ['apps', 'libs', 'tools', 'docs', '.ci'].flatMap(filesUnder);
  const exists = (path: string): boolean => {
    const pattern = path.replaceAll('.', '\\.').replace(/\*|<\w+>/g, '[^/]*');
    const start = new RegExp(`^${pattern}(/|$)`);
    return files.some((file) => start.test(file));
  };
  return captures(code, PATH)
    .filter((path) => !GAMES.every((game) => exists(path.replaceAll('<game>', game))))
    .filter((path) => !captures(code, GENERATE).some((game) => path.includes(`/${game}`)));
}

function leadsSomewhere(page: Page, link: string): boolean {
  const [file, anchor] = link.split('#');
  const path = file ? posix.join(posix.dirname(page.path), file) : page.path;
  if (file && !existsSync(join(ROOT, path))) return false;
  return !anchor || anchorsOf(file ? { path, text: readText(path) } : page).includes(anchor);
}

/** As GitHub makes them. It also numbers headings that repeat, but no link should rest on that. */
function anchorsOf(page: Page): string[] {
  return captures(proseOf(page), /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}
