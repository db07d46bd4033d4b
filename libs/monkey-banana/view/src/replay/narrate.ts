import { hasWon, stepsBetween, type Chase } from '@parlour/monkey-banana/model';
import { countBananas } from '@parlour/monkey-banana/wording';
import { decimal } from '@parlour/shared/wording';
import { DIRECTION_NAMES } from '../wording';

/** What one step, or the end of time, did. */
export function narrate(before: Chase, after: Chase): string {
  const bananas = countBananas(after.score);
  const isOver = after.endedAt !== null;
  if (isOver && after.stepsLeft === null && !hasWon(after))
    return $localize`Time is up, with ${bananas}:bananas:.`;

  const { cell, facing } = after.monkey;
  if (stepsBetween(before.monkey.cell, cell) === 0) return $localize`The edge stops the monkey.`;

  const [way, banana] = [DIRECTION_NAMES[facing], after.score];
  if (hasWon(after))
    return $localize`The monkey steps ${way}:way: to banana ${banana}:banana:, and wins.`;
  if (isOver)
    return $localize`The monkey steps ${way}:way: and is out of steps, with ${bananas}:bananas:.`;
  if (after.score === before.score) return $localize`The monkey steps ${way}:way:.`;
  if (!before.endless || !after.endless)
    return $localize`The monkey steps ${way}:way: and eats banana ${banana}:banana:.`;
  const gain = decimal((after.endless.timeLimit - before.endless.timeLimit) / 1000, 1);
  return $localize`The monkey steps ${way}:way: and eats banana ${banana}:banana:, which adds ${gain}:gain: seconds.`;
}
