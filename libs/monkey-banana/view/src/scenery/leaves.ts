// The outlines of two leaves, as SVG paths. Each grows from the origin and is about 100 long.

const LEAFLETS = 13;

/** A broad leaf in two halves, with a gap between them for its rib. */
export const BROAD_LEAF = 'M0 0Q38-36 100 0Q50-2 0 0Q46 34 100 0Q50 1 0 0';

/** A palm frond: a stem that droops, with pairs of leaflets that shorten towards its tip. */
export const FROND = Array.from({ length: LEAFLETS }, (_, index) => {
  const along = (index + 1) / LEAFLETS;
  const [x, y] = [along * 86, along ** 2 * 14];
  const reach = 8 + 19 * Math.sin(Math.PI * along * 0.92);
  return leaflet(x, y, 7 + along * 9, -reach) + leaflet(x, y, 3 + along * 9, reach);
})
  .concat('M0-1Q43-1 86 14Q43 1 0 1')
  .join('');

function leaflet(x: number, y: number, lean: number, reach: number): string {
  const [half, middle] = [lean / 2, reach / 2];
  return `M${x} ${y}q${half - 7} ${middle} ${lean} ${reach}q${4 - half} ${-middle} ${-lean} ${-reach}`;
}
