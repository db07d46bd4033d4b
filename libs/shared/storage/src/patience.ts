import { firstValueFrom, from, timeout } from 'rxjs';

/** How long a player is kept waiting for storage, in milliseconds. */
export const PATIENCE = 5000;

/** Fails if storage does not answer in time, as in some browsers it never does. */
export function patiently<Value>(answer: Promise<Value>): Promise<Value> {
  return firstValueFrom(from(answer).pipe(timeout(PATIENCE)));
}
