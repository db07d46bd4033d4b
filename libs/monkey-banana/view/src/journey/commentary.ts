// The journey in words, from which a level can be played unseen. They tell what is where, and never the way.
import {
  cellBeside,
  cellsWith,
  crabsAt,
  DIRECTIONS,
  groundAt,
  isAmong,
  LEVELS,
  sideOf,
  type Cell,
  type Ground,
  type Journey,
} from '@parlour/monkey-banana/model';
import { countBananas, countSteps, describeRefusal } from '@parlour/monkey-banana/wording';
import { itemAt } from '@parlour/shared/rules';
import { labelled, sentences } from '@parlour/shared/wording';
import { DIRECTION_NAMES } from '../wording';

/** What each part of the journey brings in. */
export const IDEAS = [
  {
    name: $localize`Walls`,
    tip: $localize`Go round the bushes. The nearest banana is not always the best to eat first.`,
  },
  {
    name: $localize`Ice`,
    tip: $localize`On ice you slide straight on, until something stops you. A slide is one step.`,
  },
  { name: $localize`Gates`, tip: $localize`The key opens every gate.` },
  {
    name: $localize`Crabs`,
    tip: $localize`A crab moves when you do. Step on it, or on the dot where it is going, and it sends you back.`,
  },
] as const;

/** How many levels each idea has. */
export const LEVELS_AN_IDEA = LEVELS.length / IDEAS.length;

const GROUND_NAMES: Readonly<Record<Ground, string>> = {
  grass: $localize`grass`,
  wall: $localize`wall`,
  ice: $localize`ice`,
  gate: $localize`gate`,
  sand: $localize`sand`,
  edge: $localize`edge`,
};

/** The tip for the idea that a level is about. */
export function tipOf(level: number): string {
  return itemAt(IDEAS, Math.floor((level - 1) / LEVELS_AN_IDEA)).tip;
}

/** The one thing about a cell that matters most. */
function describeCell({ level, steps, monkey, bananas, key }: Journey, cell: Cell): string {
  if (isAmong([monkey.cell], cell)) return $localize`monkey`;
  if (isAmong(crabsAt(level, steps), cell)) return $localize`crab`;
  if (isAmong(crabsAt(level, steps + 1), cell)) return $localize`crab coming`;
  if (isAmong(bananas, cell)) return $localize`banana`;
  if (key && isAmong([key], cell)) return $localize`key`;
  const ground = groundAt(level, cell);
  return ground === 'gate' && !key ? $localize`open gate` : GROUND_NAMES[ground];
}

/** What the last step did. */
export function describeStep({ last, stride, monkey, bananas }: Journey): string {
  if (last === 'start') return '';
  if (last === 'pinch') return $localize`Ouch! A crab sends the monkey back to the start.`;
  const way = DIRECTION_NAMES[monkey.facing];
  return sentences(
    stride > 1 ? $localize`Slid ${stride}:cells: ${way}:way:.` : $localize`Stepped ${way}:way:.`,
    last === 'key' ? $localize`Got the key! The gates open.` : null,
    last === 'meal' && bananas.length > 0
      ? $localize`Yum! ${countBananas(bananas.length)}:bananas: to go.`
      : null,
  );
}

/** Why the monkey cannot walk to a cell that was tapped. */
export function describeBar({ level, key }: Journey, goal: Cell): string {
  if (groundAt(level, goal) === 'wall') return describeRefusal({ kind: 'obstacle' });
  const hasIce = cellsWith(level, '~').length > 0;
  if (!hasIce || (key && groundAt(level, goal) === 'gate'))
    return describeRefusal({ kind: 'locked' });
  return $localize`The monkey cannot walk there. To cross ice, tap in a straight line.`;
}

/** Where the monkey is, and what is on each side of it. */
export function describePlace(journey: Journey): string {
  const { cell } = journey.monkey;
  const sides = DIRECTIONS.map((way) =>
    labelled(DIRECTION_NAMES[way], describeCell(journey, cellBeside(cell, way))),
  );
  return $localize`Row ${cell.row + 1}:row:, column ${cell.column + 1}:column:; ${sides.join(', ')}:sides:.`;
}

/** How far away each banana and the key are, and then the whole map, row by row. */
export function survey(journey: Journey): string {
  const { level, monkey, bananas, key, steps } = journey;
  const from = ({ row, column }: Cell): string => {
    const [across, down] = [column - monkey.cell.column, row - monkey.cell.row];
    const legs = [
      [across, across < 0 ? 'left' : 'right'],
      [down, down < 0 ? 'up' : 'down'],
    ] as const;
    return legs
      .flatMap(([cells, way]) => (cells === 0 ? [] : `${Math.abs(cells)} ${DIRECTION_NAMES[way]}`))
      .join(', ');
  };
  const lines = Array.from({ length: sideOf(level) }, (_, line) => line);
  return sentences(
    ...bananas.map((banana) => $localize`Banana: ${from(banana)}:way:.`),
    key && $localize`Key: ${from(key)}:way:.`,
    $localize`${countSteps(steps)}:steps: so far.`,
    ...lines.map(
      (row) =>
        $localize`Row ${row + 1}:row:: ${lines.map((column) => describeCell(journey, { row, column })).join(', ')}:cells:.`,
    ),
  );
}
