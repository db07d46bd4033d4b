import * as v from 'valibot';
import { damaged, readVersioned, type Reading } from './versions';

const parametersSchema = v.record(v.string(), v.unknown());

/**
 * The query parameters of an address, as the present version spells them. `v` holds the version,
 * and an address without it, as a person would type one, is of version 1.
 */
export function readLink({
  v: version = '1',
  ...parameters
}: Readonly<Record<string, unknown>>): Reading<Record<string, unknown>> {
  const stored = { version: Number(version), parameters };
  const reading = readVersioned('link', v.object({ parameters: parametersSchema }), stored);
  if (reading.ok) return { ok: true, value: reading.value.parameters };
  return reading.isNewer ? reading : damaged('Its version is not valid.');
}
