import { plural } from '@parlour/shared/wording';

/** "1 banana" or "2 bananas". */
export function countBananas(count: number): string {
  return plural(count, $localize`{count, plural, one {# banana} other {# bananas}}`);
}

/** "1 step" or "2 steps". */
export function countSteps(count: number): string {
  return plural(count, $localize`{count, plural, one {# step} other {# steps}}`);
}

/** "1 obstacle" or "2 obstacles". */
export function countObstacles(count: number): string {
  return plural(count, $localize`{count, plural, one {# obstacle} other {# obstacles}}`);
}

/** "1 star" or "2 stars". */
export function countStars(count: number): string {
  return plural(count, $localize`{count, plural, one {# star} other {# stars}}`);
}
