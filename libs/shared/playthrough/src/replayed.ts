import { readGame, type Reading } from '@parlour/shared/formats';
import { sittingOf, type GameRules, type Save } from '@parlour/shared/rules';
import type { Restored } from './playthrough';

/** Plays a save or a result up to where it was, or says why the rules cannot. */
export function replayed(rules: GameRules, stored: Omit<Save, 'savedAt'>): Reading<Restored> {
  const reading = readGame(rules, stored.record);
  return reading.ok ? { ok: true, value: { ...sittingOf(stored), ...reading.value } } : reading;
}
