import { spareStepsOf, type Cell, type Chase } from '@parlour/monkey-banana/model';
import { counted } from '@parlour/shared/rules';
import { describeWay } from '../wording';

/**
 * The latest thing to happen on the field, which is what the screen animates, sounds and says.
 * An `opening` is a game that has just come on screen, at whatever point. A `turn` is a step after
 * which going on the same way would be wrong, and an `escape` is a banana moving elsewhere.
 */
export interface News {
  readonly kind: 'opening' | 'step' | 'turn' | 'meal' | 'escape';
  /** Where the banana lay before. */
  readonly cell: Cell;
}

/** The news of a game that has just come on screen. */
export function openingOf({ banana }: Chase): News {
  return { kind: 'opening', cell: banana.cell };
}

/** What changed between two showings of a chase, or null if it was only that a step ended. */
export function newsOf(before: Chase, chase: Chase): News | null {
  if (before.seed !== chase.seed || chase.banana.number < before.banana.number) {
    return openingOf(chase);
  }
  const { cell } = before.banana;
  if (chase.score > before.score) return { kind: 'meal', cell };
  if (chase.banana.number > before.banana.number) return { kind: 'escape', cell };
  if (describeWay(chase) === describeWay(before)) return null;
  return { kind: describeWay(chase).includes(chase.monkey.facing) ? 'step' : 'turn', cell };
}

/** The news in words. Against the clock most steps go unsaid, since speech cannot keep up. */
export function tell({ kind }: News, chase: Chase): string | null {
  if (chase.endedAt !== null) return '';
  const way = describeWay(chase);
  switch (kind) {
    case 'opening':
      return `Banana: ${way}.${describeBudget(chase)}`;
    case 'meal':
      return `${counted(chase.score, 'banana')}. Next: ${way}.${describeBudget(chase)}`;
    case 'escape':
      return `It moved: ${way}.`;
    case 'turn':
      return `${way}.`;
    case 'step':
      return chase.stepsLeft === null ? null : `${way}.`;
  }
}

/** Everything that a glance at the screen would tell, with the way to the banana first. */
export function survey(chase: Chase, secondsLeft: number): string {
  const limit = describeBudget(chase) || ` ${counted(secondsLeft, 'second')} to go.`;
  return `Banana: ${describeWay(chase)}. ${chase.score} eaten.${limit}`;
}

/** It avoids "left", which here is a direction. */
function describeBudget(chase: Chase): string {
  const spare = spareStepsOf(chase);
  if (chase.stepsLeft === null || spare === null) return '';
  const margin = spare < 0 ? 'too few to win' : `${spare} to spare`;
  return ` You have ${counted(chase.stepsLeft, 'step')}, ${margin}.`;
}
