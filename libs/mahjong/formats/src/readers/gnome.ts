import { LAYOUT_LIMITS } from '@parlour/mahjong/model';
import type { XmlElement } from '@rgrove/parse-xml';
import { givenName, type Block, type Contents } from '../draft';
import { limitLayouts } from '../limits';
import { quoted, Unreadable } from '../unreadable';
import { descendantsOf, lineBreaksIn, parseElements, withoutAsides } from './xml';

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

  const { root, lineOf } = parseElements(withoutExcess(xml));
  const drafts = [...descendantsOf(root, ({ name }) => name !== 'map')]
    .filter(({ name }) => name === 'map')
    .map((map) => ({
      name: givenName(map.attributes['name'] ?? map.attributes['_name']),
      line: lineOf(map),
      blocks: blocksIn(map, lineOf),
    }));
  return { format: 'gnome', drafts };
}

/**
 * Parsing megabytes of tags takes longer than a refusal should. So maps are counted in the text,
 * and one with too many shapes keeps just enough of them to be refused in its turn.
 */
function withoutExcess(xml: string): string {
  let [maps, shapes] = [0, 0];
  return xml.replace(/<map[\s/>]|<(?:tile|row|column|block)\b[^<>]*\/>/g, (tag) => {
    if (!tag.startsWith('<map')) return shapes++ > LAYOUT_LIMITS.tiles ? lineBreaksIn(tag) : tag;
    limitLayouts(++maps);
    shapes = 0;
    return tag;
  });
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
  throw new Unreadable(
    `The attribute "${attribute}" must be a number, and ${quoted(text)} is not.`,
    line,
  );
}
