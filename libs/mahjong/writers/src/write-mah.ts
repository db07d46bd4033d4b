import { shapeOf, type Layout } from '@parlour/mahjong/model';

/** A layout as the JSON of a mah file. A link holds the same. */
export function toMah(layout: Layout): object {
  const { name, places } = layout;
  const map = [...new Set(places.map(([z]) => z))].map((z) => {
    const layer = places.filter((place) => place[0] === z);
    const rows = [...new Set(layer.map(([, , y]) => y))];
    return [z, rows.map((y) => [y, layer.filter((place) => place[2] === y).map(([, x]) => x)])];
  });
  return { mah: '1.0', boards: [{ id: shapeOf(layout), name, cat: 'Parlour', map }] };
}
