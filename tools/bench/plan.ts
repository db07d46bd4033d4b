import { PARTS, type Part } from './browser/bench';
import { RACES, type Race } from './browser/peer';
import { SHAPES, type Shape } from './scores/results';

const USAGE = `Usage: npm run bench [-- FOLDER | --solver | --saves | --rooms | --scores [${SHAPES.join(' | ')}] | --browser [${PARTS.join(' | ')}] | --peer DIR [${RACES.join(' | ')}]]`;

/** Which benchmarks to run. */
export interface Plan {
  readonly solver: { readonly folder?: string } | null;
  readonly saves: boolean;
  readonly rooms: boolean;
  readonly shapes: readonly Shape[];
  readonly parts: readonly Part[];
  readonly peer?: { readonly folder: string; readonly races: readonly Race[] };
}

const NOTHING: Plan = { solver: null, saves: false, rooms: false, shapes: [], parts: [] };

/** Reads the arguments of `npm run bench`. With none, everything runs that needs no folder. */
export function planOf([first, second, ...excess]: readonly string[]): Plan {
  const chosenOf = <Name extends string>(
    names: readonly Name[],
    given = [second, ...excess],
  ): Name[] => {
    const chosen = names.filter((name) => name === (given[0] ?? name));
    if (chosen.length === 0 || given.length > 1) throw new Error(USAGE);
    return chosen;
  };
  if (first === '--peer' && second !== undefined)
    return { ...NOTHING, peer: { folder: second, races: chosenOf(RACES, excess) } };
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
