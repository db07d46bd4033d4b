import '@angular/localize/init';
import { clearTranslations, loadTranslations } from '@angular/localize';
import { translationsOf, type Unit } from './catalogue';
import { adviceByDevice } from './old-browser.mjs';

/** The advice for an old browser by device, in a catalogue's language or, given none, in English. */
export function adviceIn(units: readonly Unit[]): Record<string, string> {
  if (units.length > 0) loadTranslations(translationsOf(units));
  const advice = adviceByDevice();
  clearTranslations();
  return advice;
}
