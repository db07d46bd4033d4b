import { SEEDINGS, type Table } from '@parlour/shared/rules';

/** Tells one table of a game from its others. */
export type TableName = Pick<Table, 'seeding' | 'category'>;

/** Whose results to show. A null table is the one played last, and a null player is everyone. */
export interface Choice {
  readonly table: TableName | null;
  readonly player: string | null;
}

/** The choice that the query of an address spells out. What makes no sense is left unchosen. */
export function choiceIn({ options, seeds, player }: Readonly<Record<string, unknown>>): Choice {
  const seeding = SEEDINGS.find((each) => each === seeds) ?? 'random';
  return {
    table: typeof options === 'string' ? { seeding, category: options } : null,
    player: typeof player === 'string' && player !== '' ? player : null,
  };
}

/** The query parameters that lead back to a choice. */
export function queryOf({ table, player }: Choice): Record<string, string> {
  return {
    ...(table && { options: table.category }),
    ...(table && table.seeding !== 'random' && { seeds: table.seeding }),
    ...(player !== null && { player }),
  };
}

/** Whether two names are of one table. */
export function isSameTable(one: TableName, other: TableName | null): boolean {
  return one.seeding === other?.seeding && one.category === other.category;
}
