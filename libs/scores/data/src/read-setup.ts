import { damaged, newer, readAs, type Reading } from '@parlour/shared/formats';
import type { GameRecord, GameRules } from '@parlour/shared/rules';
import * as v from 'valibot';

/** Checks a stored setup. One that fails under newer rules than these may well be sound. */
export function readSetup<Setup>(
  { version, setupSchema }: Pick<GameRules<Setup>, 'version' | 'setupSchema'>,
  record: GameRecord,
): Reading<Setup> {
  let reading: Reading<{ setup: Setup }>;
  try {
    reading = readAs(v.object({ setup: setupSchema }), record);
  } catch {
    reading = damaged('The rules cannot read its setup.');
  }
  if (reading.ok) return { ok: true, value: reading.value.setup };
  return record.rulesVersion > version ? newer() : reading;
}
