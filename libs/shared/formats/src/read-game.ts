import { replay, type GameRecord, type GameRules, type Progress } from '@parlour/shared/rules';
import * as v from 'valibot';
import { damaged, newer, readAs, type Reading } from './versions';

/** Checks a stored record's setup and moves, and plays it up to where it was. It never throws. */
export function readGame<Setup, State, Move>(
  rules: GameRules<Setup, State, Move>,
  record: GameRecord,
): Reading<Progress<Setup, State, Move>> {
  if (record.rulesVersion > rules.version) return newer();
  const moves = v.array(v.object({ at: v.number(), move: rules.moveSchema }));
  try {
    const parts = readAs(v.object({ setup: rules.setupSchema, moves }), record);
    if (!parts.ok) return parts;
    const replayed = replay(rules, { ...record, ...parts.value });
    return replayed.ok ? replayed : damaged(replayed.reason);
  } catch {
    return damaged('The rules cannot play it.');
  }
}
