import { computed, signal, untracked } from '@angular/core';

/** The pause before each further try. */
const RETRY_DELAYS_MS = [500, 1500];

const waits = signal(0);
const underWay = new Map<string, Promise<void>>();
let isInBackground = false;

/** Whether the player is waiting for code to arrive. */
export const isFetchingScripts = computed(() => waits() > 0);

/**
 * Fetches the scripts that an `import()` is about to need. The build calls it before each one.
 * Chromium remembers a module that failed for as long as the page lives, so an import cannot be
 * tried again. A plain fetch can, and leaves the script in the cache for the import to find.
 */
export async function fetchScripts(names: readonly string[]): Promise<void> {
  const missing = names.filter((name) => !document.querySelector(`link[href="${name}"]`));
  const count = isInBackground ? 0 : missing.length;
  countWaits(count);
  try {
    await Promise.all(missing.map(fetchOnce));
  } finally {
    countWaits(-count);
  }
  // The links mark what has come. If the cache must ask the server first, it asks for all at once.
  for (const href of missing) {
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'modulepreload', href }),
    );
  }
}

/** Begins an import that the player is not waiting for, and so is shown no sign of. */
export function inBackground<Module>(load: () => Promise<Module>): Promise<Module> {
  isInBackground = true;
  const loading = load();
  isInBackground = false;
  return loading;
}

/** Games share scripts, and a player may ask for one that is already on its way. */
function fetchOnce(name: string): Promise<void> {
  const fetching = underWay.get(name) ?? fetchPatiently(name).finally(() => underWay.delete(name));
  underWay.set(name, fetching);
  return fetching;
}

async function fetchPatiently(name: string): Promise<void> {
  for (const delay of RETRY_DELAYS_MS) {
    if (await arrives(name)) return;
    // eslint-disable-next-line no-restricted-globals -- This wait is beneath the store, as imports are.
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
  if (!(await arrives(name)))
    throw new Error($localize`The script ${name}:name: could not be fetched.`);
}

async function arrives(name: string): Promise<boolean> {
  try {
    const response = await fetch(name);
    // A line may drop halfway through.
    await response.arrayBuffer();
    return response.ok;
  } catch {
    return false;
  }
}

/** An import may begin while a signal is being computed. */
function countWaits(change: number): void {
  untracked(() => {
    waits.update((count) => count + change);
  });
}
