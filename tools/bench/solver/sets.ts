import { readLayoutFile } from '@parlour/mahjong/formats';
import { deal, FACES, groupOf, type Layout } from '@parlour/mahjong/model';
import { describeRefusal } from '@parlour/mahjong/wording';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from '../../setup/programs';

/** A position, a character to a tile, and the verdict that its file gives, if any. */
export interface Case {
  readonly position: string;
  readonly expected?: 'winnable' | 'lost';
  /** Its line in the file, or its seed. */
  readonly number: number;
}

/** Positions on one layout, which are timed together. */
export interface PositionSet {
  readonly name: string;
  readonly layout: Layout;
  readonly cases: readonly Case[];
}

const GROUP_NAMES = [...new Set(FACES.map(groupOf))];

/** The built-in Turtle, from its file. */
export function readTurtle(): Layout {
  return readLayout(join(ROOT, 'libs/mahjong/defaults/src/files/turtle.layout'));
}

/** Random Turtle deals, from the seeds 1 to `count`. */
export function generateSet(count: number): PositionSet {
  const layout = readTurtle();
  const cases = Array.from({ length: count }, (_, index): Case => {
    const setup = deal({ layout, dealing: 'random', mode: 'classic' }, index + 1);
    if (!setup.ok) throw new Error(describeRefusal(setup.reason));
    const groups = setup.value.faces.map((face) => GROUP_NAMES.indexOf(groupOf(face)));
    return { position: groups.map((group) => group.toString(36)).join(''), number: index + 1 };
  });
  return { name: 'turtle', layout, cases };
}

/** A set for each `.tsv` file in a folder. */
export function readSets(folder: string): PositionSet[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`${folder} is not a folder.`);
  }
  const files = readdirSync(folder).filter((file) => file.endsWith('.tsv'));
  if (files.length === 0) throw new Error(`${folder} has no .tsv files.`);
  return files.sort().map((file) => {
    const name = basename(file, '.tsv');
    const layout = findLayout(folder, name);
    return { name, layout, cases: readCases(join(folder, file), layout) };
  });
}

function findLayout(folder: string, name: string): Layout {
  if (name.startsWith('turtle')) return readTurtle();
  const paths = [join(folder, name), join(folder, '../layouts/xmahjongg', name)];
  const path = paths.find((candidate) => existsSync(candidate));
  if (!path) throw new Error(`${name}.tsv has no layout at ${paths.join(' or ')}.`);
  return readLayout(path);
}

function readLayout(path: string): Layout {
  const readings = readLayoutFile(readFileSync(path), path);
  const best = readings.find(({ ok }) => ok) ?? readings[0];
  if (!best?.ok) throw new Error(`${path}: ${best?.reason ?? 'The file holds no layouts.'}`);
  return best.value.layout;
}

function readCases(path: string, { places }: Layout): Case[] {
  const cases = readFileSync(path, 'utf8')
    .split('\n')
    .flatMap((line, index): Case[] => {
      const [position, expected] = line.trim().split('\t');
      if (!position) return [];
      const where = `${path}, line ${index + 1}`;
      const { length } = Array.from(position);
      if (length !== places.length) {
        throw new Error(`${where}: ${length} characters for ${places.length} tiles.`);
      }
      if (expected !== undefined && expected !== 'winnable' && expected !== 'lost') {
        throw new Error(`${where}: "${expected}" is neither "winnable" nor "lost".`);
      }
      return [{ position, expected, number: index + 1 }];
    });
  if (cases.length === 0) throw new Error(`${path} has no positions.`);
  return cases;
}
