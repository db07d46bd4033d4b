import type { Message, Outcome } from '@parlour/shared/rules';
import { MOST_STEPS, starsFor, type Journey } from './journey';
import { cellsWith } from './map';

/** A level's stars and steps, or the bananas eaten in one that was not finished. */
export type JourneySummary =
  | Message<'stars', { stars: number; steps: number; isTapped?: true }>
  | Message<'eaten', { bananas: number }>;

/** How a level ended. Wins rank by the fewest steps, and score their stars. */
export function journeyOutcomeOf(journey: Journey): Outcome<JourneySummary> | null {
  const { level, bananas, steps, isTapped } = journey;
  if (bananas.length > 0) return steps < MOST_STEPS ? null : unfinished(journey);
  const stars = starsFor(level, steps);
  return {
    result: 'win',
    score: stars,
    rank: [0, steps],
    kind: 'stars',
    figures: { stars, steps, ...(isTapped && { isTapped }) },
  };
}

/** The outcome of a level that gets no further. It ranks by the bananas that are left. */
export function unfinished({ level, bananas }: Journey): Outcome<JourneySummary> {
  const figures = { bananas: cellsWith(level, 'B').length - bananas.length };
  return { result: 'loss', score: 0, rank: [bananas.length, 0], kind: 'eaten', figures };
}
