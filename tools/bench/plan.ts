import { SHAPES, type Shape } from './scores/results';

const USAGE = `Usage: npm run bench [-- FOLDER | --solver | --scores [${SHAPES.join(' | ')}]]`;

/** Which benchmarks to run. */
export interface Plan {
  readonly solver: { readonly folder?: string } | null;
  readonly shapes: readonly Shape[];
}

/** Reads the arguments of `npm run bench`. With none, everything runs. */
export function planOf([first, second, ...excess]: readonly string[]): Plan {
  if (first === undefined) return { solver: {}, shapes: SHAPES };
  if (first === '--scores' && excess.length === 0) {
    const shapes = SHAPES.filter((shape) => shape === (second ?? shape));
    if (shapes.length > 0) return { solver: null, shapes };
  } else if (second === undefined) {
    if (first === '--solver') return { solver: {}, shapes: [] };
    if (!first.startsWith('-')) return { solver: { folder: first }, shapes: [] };
  }
  throw new Error(USAGE);
}
