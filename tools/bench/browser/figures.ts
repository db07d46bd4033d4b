import { percentile } from '../statistics';

/** How many times each measurement is made. */
export const RUNS = Number(process.env['RUNS'] ?? 5);

/** The median of each figure over several runs. */
export async function medianOf<Figures extends Record<keyof Figures, number>>(
  run: () => Promise<Figures>,
): Promise<Figures> {
  const first = await run();
  const runs = [first];
  while (runs.length < RUNS) runs.push(await run());
  const names = Object.keys(first) as (keyof Figures)[];
  return Object.fromEntries(
    names.map((name) => [
      name,
      percentile(
        runs.map((each) => each[name]),
        50,
      ),
    ]),
  ) as Figures;
}

/** Prints a figure and, if it has a target, whether it is within that. */
export function show(label: string, figure: number, most?: number): void {
  const round = (value: number): string => String(Number(value.toPrecision(value < 10 ? 3 : 4)));
  const verdict =
    most === undefined ? '' : `  ${figure <= most ? 'within' : 'MISSES'} ${round(most)}`;
  console.log(`${label.padEnd(56)}${round(figure).padStart(8)}${verdict}`);
}
