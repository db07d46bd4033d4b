import { readRecord } from '@parlour/shared/formats';
import { continues, type GameResult, type Save } from '@parlour/shared/rules';
import type { Transaction } from './connection';
import type { Inspector } from './inspector';

/**
 * How a playthrough compares with what is stored under its id. One that is `behind` went on
 * elsewhere, or in a newer version of the app, and must not be written.
 */
export type Comparison =
  { readonly is: 'latest' | 'behind' } | { readonly is: 'recorded'; readonly result: GameResult };

/** The one rule that keeps a stale tab, or an old backup, from overwriting newer progress. */
export async function compareWithStored(
  transaction: Transaction,
  inspector: Inspector,
  { id, record }: Pick<Save, 'id' | 'record'>,
): Promise<Comparison> {
  const [storedResult, storedSave] = await Promise.all([
    transaction.objectStore('scores').get(id),
    transaction.objectStore('saves').get(id),
  ]);
  const result = inspector.check('scores', storedResult);
  if (result)
    return continues(record, result.record) ? { is: 'recorded', result } : { is: 'behind' };

  const save = inspector.check('saves', storedSave);
  const isBehind = save
    ? !continues(record, save.record)
    : [readRecord('scores', storedResult), readRecord('saves', storedSave)].some(
        (reading) => !reading.ok && reading.isNewer,
      );
  return { is: isBehind ? 'behind' : 'latest' };
}
