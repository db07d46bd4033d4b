import { shapeOf, type Layout } from '@parlour/mahjong/model';
import { compareOutcomes, type Outcome, type Seeding } from '@parlour/shared/rules';

/** How a player has done in some games. */
export interface Tally {
  readonly games: number;
  readonly wins: number;
  /** Their best win. One on a deal that they could have known does not count. */
  readonly best: Outcome | null;
}

/** Their games in one top ten's table. */
export interface TableTally extends Tally {
  readonly seeding: Seeding;
  readonly layout: Layout;
}

/** Their games on one shape of layout or, where that is null, in the dailies. */
export interface LayoutTally extends Tally {
  readonly layout: Layout | null;
}

/** Several tallies as one. */
export function sumOf(tallies: readonly Tally[]): Tally {
  return {
    games: tallies.reduce((sum, { games }) => sum + games, 0),
    wins: tallies.reduce((sum, { wins }) => sum + wins, 0),
    best: tallies.flatMap(({ best }) => best ?? []).sort(compareOutcomes)[0] ?? null,
  };
}

/** One tally for each `shapeOf` a layout, and one for all the dailies, the most played first. */
export function talliesByLayout(tables: readonly TableTally[]): Map<string, LayoutTally> {
  const tallies = new Map<string, LayoutTally>();
  for (const table of tables) {
    const layout = table.seeding === 'daily' ? null : table.layout;
    const key = layout ? shapeOf(layout) : 'daily';
    const isUnseen = table.seeding === 'random' || table.seeding === 'daily';
    const fair = { ...table, best: isUnseen ? table.best : null };
    tallies.set(key, { layout, ...sumOf([fair, ...[tallies.get(key) ?? []].flat()]) });
  }
  return new Map([...tallies].sort(([, one], [, other]) => other.games - one.games));
}
