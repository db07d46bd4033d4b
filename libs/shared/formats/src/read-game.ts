import { replay, type GameRecord, type GameRules, type Progress } from '@parlour/shared/rules';
import * as v from 'valibot';
import { damaged, newer, readAs, type Reading } from './versions';

/** Checks a stored record's setup and moves against its game's schemas, without playing them. */
export function readGameRecord<Setup, State, Move>(
  rules: GameRules<Setup, State, Move>,
  record: GameRecord,
): Reading<GameRecord<Setup, Move>> {
  if (record.rulesVersion > rules.version) return newer();
  const moves = v.array(v.object({ at: v.number(), move: rules.moveSchema }));
  const parts = readAs(v.object({ setup: rules.setupSchema, moves }), record);
  return parts.ok ? { ok: true, value: { ...record, ...parts.value } } : parts;
}

/** Checks a stored record, and plays it up to where it was. It never throws. */
export function readGame<Setup, State, Move>(
  rules: GameRules<Setup, State, Move>,
  record: GameRecord,
): Reading<Progress<Setup, State, Move>> {
  try {
    const checked = readGameRecord(rules, record);
    if (!checked.ok) return checked;
    const replayed = replay(rules, checked.value);
    return replayed.ok ? replayed : damaged(replayed.reason);
  } catch {
    return damaged('The rules cannot play it.');
  }
}
