import { PARTS, type Part } from './browser/bench';
import { SHAPES, type Shape } from './scores/results';

const USAGE = `Usage: npm run bench [-- FOLDER | --solver | --saves | --rooms | --scores [${SHAPES.join(' | ')}] | --browser [${PARTS.join(' | ')}]]`;

/** Which benchmarks to run. */
export interface Plan {
  readonly solver: { readonly folder?: string } | null;
  readonly saves: boolean;
  readonly rooms: boolean;
  readonly shapes: readonly Shape[];
  readonly parts: readonly Part[];
}

const NOTHING: Plan = { solver: null, saves: false, rooms: false, shapes: [], parts: [] };

/** Reads the arguments of `npm run bench`. With none, everything runs. */
export function planOf([first, second, ...excess]: readonly string[]): Plan {
  const chosenOf = <Name extends string>(names: readonly Name[]): Name[] => {
    const chosen = names.filter((name) => name === (second ?? name));
    if (chosen.length === 0 || excess.length > 0) throw new Error(USAGE);
    return chosen;
  };
  if (first === undefined)
    return { solver: {}, saves: true, rooms: true, shapes: SHAPES, parts: PARTS };
  if (first === '--scores') return { ...NOTHING, shapes: chosenOf(SHAPES) };
  if (first === '--browser') return { ...NOTHING, parts: chosenOf(PARTS) };
  if (second === undefined && first === '--saves') return { ...NOTHING, saves: true };
  if (second === undefined && first === '--rooms') return { ...NOTHING, rooms: true };
  if (second === undefined && first === '--solver') return { ...NOTHING, solver: {} };
  if (second === undefined && !first.startsWith('-'))
    return { ...NOTHING, solver: { folder: first } };
  throw new Error(USAGE);
}
