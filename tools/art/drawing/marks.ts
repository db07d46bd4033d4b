import svgpath from 'svgpath';

/** An outline, as SVG path data, and how to paint it. */
export interface Mark {
  readonly path: string;
  readonly colour: string;
  readonly filled: boolean;
  readonly lineWidth: number;
}

/** Solid shapes. A line width fattens them and rounds their corners. */
export function fill(colour: string, path: string, lineWidth = 0): Mark {
  return { path, colour, filled: true, lineWidth };
}

/** Lines with round ends. */
export function stroke(colour: string, path: string, lineWidth: number): Mark {
  return { path, colour, filled: false, lineWidth };
}

/**
 * One `<path>` for each paint, in order of first use. Filled shapes of one paint that overlap must
 * wind the same way, or the overlap becomes a hole.
 */
export function toElements(marks: readonly Mark[]): string {
  const paths = new Map<string, string>();
  for (const mark of marks) {
    const paint = paintOf(mark);
    paths.set(paint, (paths.get(paint) ?? '') + compact(mark.path));
  }
  return [...paths].map(([paint, path]) => `<path ${paint} d="${path}"/>`).join('');
}

function paintOf({ colour, filled, lineWidth }: Mark): string {
  const inside = `fill="${filled ? colour : 'none'}"`;
  if (lineWidth === 0) return inside;
  return `${inside} stroke="${colour}" stroke-width="${lineWidth}" stroke-linecap="round" stroke-linejoin="round"`;
}

/** In relative steps a repeated shape is repeated text, which compresses well. */
function compact(path: string): string {
  return svgpath(path)
    .rel()
    .round(1)
    .toString()
    .replace(/(?<!\d)0\./g, '.');
}
