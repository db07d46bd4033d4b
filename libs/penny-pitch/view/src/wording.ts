import { BOARD_SIDE, type Toss } from '@parlour/penny-pitch/model';
import { counted } from '@parlour/shared/rules';

/** Where a penny fell and what it earned, or why it earned nothing. */
export function describeToss({ square, points }: Toss): string {
  const place = `Row ${Math.floor(square / BOARD_SIDE) + 1}, column ${(square % BOARD_SIDE) + 1}`;
  return points > 0
    ? `${place}: ${counted(points, 'point')}.`
    : `${place} already has a penny, so that toss scores nothing.`;
}
