import type { XmlElement } from '@rgrove/parse-xml';
import { givenName, type Block, type Contents } from '../draft';
import { limitLayouts } from '../limits';
import { quoted, Unreadable } from '../unreadable';
import { descendantsOf, parseElements, withoutAsides } from './xml';

/** The attributes that give each shape its left, right, top and bottom tiles. */
const SHAPES = new Map<string, readonly [string, string, string, string]>([
  ['tile', ['x', 'x', 'y', 'y']],
  ['row', ['left', 'right', 'y', 'y']],
  ['column', ['x', 'x', 'top', 'bottom']],
  ['block', ['left', 'right', 'top', 'bottom']],
]);

/** Reads a GNOME Mahjongg file: XML maps of tiles, rows, columns and blocks, in whole-tile units. */
export function readGnome(text: string): Contents | null {
  if (!/^\s*</.test(text)) return null;
  const xml = withoutAsides(text);
  if (!/<mahjongg[\s/>]/.test(xml)) return null;
  // Counted in the text, because parsing a great many takes longer than a refusal should.
  limitLayouts(xml.match(/<map[\s/>]/g)?.length ?? 0);

  const { root, lineOf } = parseElements(xml);
  const drafts = [...descendantsOf(root, ({ name }) => name !== 'map')]
    .filter(({ name }) => name === 'map')
    .map((map) => ({
      name: givenName(map.attributes['name'] ?? map.attributes['_name']),
      line: lineOf(map),
      blocks: blocksIn(map, lineOf),
    }));
  return { format: 'gnome', drafts };
}

function* blocksIn(map: XmlElement, lineOf: (element: XmlElement) => number): Generator<Block> {
  const layers = new Map<unknown, number>();
  for (const element of descendantsOf(map, ({ name }) => name === 'layer')) {
    const edges = SHAPES.get(element.name);
    if (!edges && element.name !== 'layer') continue;
    const line = lineOf(element);
    const z = figureIn(element, 'z', line) ?? layers.get(element.parent) ?? 0;
    if (!edges) {
      layers.set(element, z);
      continue;
    }

    const [left = 0, right = 0, top = 0, bottom = 0] = edges.map((edge) =>
      figureIn(element, edge, line),
    );
    if (right < left || bottom < top) {
      throw new Unreadable(`A ${element.name} ends before it begins.`, line);
    }
    const [columns, rows] = [Math.floor(right - left) + 1, Math.floor(bottom - top) + 1];
    yield { z, x: 2 * left, y: 2 * top, columns, rows, line };
  }
}

function figureIn(element: XmlElement, attribute: string, line: number): number | undefined {
  const text = element.attributes[attribute];
  if (text === undefined) return undefined;
  if (Number.isFinite(Number(text))) return Number(text);
  throw new Unreadable(`"${attribute}" must be a number, and ${quoted(text)} is not.`, line);
}
