import {
  readAs,
  readGame,
  readGameRecord,
  type Records,
  type StoreName,
} from '@parlour/shared/formats';
import type { GameRules } from '@parlour/shared/rules';
import type { GenericSchema } from 'valibot';

/** What only the games know about the inside of a record. The shell gathers it from them. */
export interface Contents {
  readonly games: readonly GameRules[];
  readonly layoutSchema: GenericSchema;
}

/**
 * What is wrong inside a record, or null. Exports and imports both ask, so that whatever is
 * exported can be imported. A save is replayed; a result is not, as there may be very many.
 * A game or rules that only a newer version has are carried along unjudged.
 */
export function damageIn(
  { games, layoutSchema }: Contents,
  stored: Records[StoreName],
): string | null {
  if ('layout' in stored) {
    const reading = readAs(layoutSchema, stored.layout);
    return reading.ok ? null : reading.reason;
  }
  if (!('record' in stored)) return null;
  const rules = games.find(({ id }) => id === stored.record.game);
  if (!rules) return null;
  const reading =
    'outcome' in stored ? readGameRecord(rules, stored.record) : readGame(rules, stored.record);
  return reading.ok || reading.isNewer ? null : reading.reason;
}
