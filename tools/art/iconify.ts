import { icons as fluent } from '@iconify-json/fluent-emoji-flat';
import { icons as lucide } from '@iconify-json/lucide';
import svgpath from 'svgpath';
import { sprite, type SpriteSymbol } from './sprite';

/** The side that Iconify's format assumes where a collection gives none. */
const DEFAULT_SIDE = 16;

/** A sprite of the named Lucide icons, drawn in `currentColor`. Throws on an unknown name. */
export function iconSprite(names: readonly string[]): string {
  return sprite(names.map((name) => extract(lucide, name, name)));
}

/** A sprite of Fluent emoji, each under the id that is its key. Throws on an unknown name. */
export function pictureSprite(names: Readonly<Record<string, string>>): string {
  return sprite(Object.entries(names).map(([id, name]) => ({ ...pictureOf(name), id })));
}

/** One Fluent emoji. Throws on an unknown name. */
export function pictureOf(name: string): SpriteSymbol {
  const symbol = extract(fluent, name, name);
  return { ...symbol, body: rounded(symbol.body) };
}

/** A hundredth of a unit cannot be seen at the sizes that we draw, and is a quarter of the file. */
function rounded(body: string): string {
  return body.replaceAll(' clip-rule="evenodd"', '').replace(/(?<= d=")[^"]+/g, (path) =>
    svgpath(path)
      .round(1)
      .toString()
      .replace(/(?<!\d)0\./g, '.'),
  );
}

function extract(collection: typeof lucide, name: string, id: string): SpriteSymbol {
  const alias = collection.aliases?.[name];
  const icon = collection.icons[alias?.parent ?? name];
  if (!icon?.body) {
    throw new Error(
      `@iconify-json/${collection.prefix} has no icon named "${name}". Correct it in tools/art/names.ts.`,
    );
  }
  const width = icon.width ?? collection.width ?? DEFAULT_SIDE;
  const height = icon.height ?? collection.height ?? DEFAULT_SIDE;
  // In these two collections an alias only renames its parent or mirrors it.
  const body = alias?.hFlip
    ? `<g transform="matrix(-1 0 0 1 ${width} 0)">${icon.body}</g>`
    : icon.body;
  return { id, width, height, body };
}
