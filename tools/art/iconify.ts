import { icons as fluent } from '@iconify-json/fluent-emoji-flat';
import { icons as lucide } from '@iconify-json/lucide';
import { sprite, type SpriteSymbol } from './sprite';

/** The side that Iconify's format assumes where a collection gives none. */
const DEFAULT_SIDE = 16;

/** A sprite of the named Lucide icons, drawn in `currentColor`. Throws on an unknown name. */
export function iconSprite(names: readonly string[]): string {
  return sprite(names.map((name) => extract(lucide, name, name)));
}

/** A sprite of Fluent emoji, each under the id that is its key. Throws on an unknown name. */
export function pictureSprite(names: Readonly<Record<string, string>>): string {
  return sprite(Object.entries(names).map(([id, name]) => extract(fluent, name, id)));
}

function extract(collection: typeof lucide, name: string, id: string): SpriteSymbol {
  const icon = collection.icons[collection.aliases?.[name]?.parent ?? name];
  if (!icon?.body) {
    throw new Error(
      `@iconify-json/${collection.prefix} has no icon named "${name}". Correct it in tools/art/names.ts.`,
    );
  }
  return {
    id,
    width: icon.width ?? collection.width ?? DEFAULT_SIDE,
    height: icon.height ?? collection.height ?? DEFAULT_SIDE,
    body: icon.body,
  };
}
