import { computed, linkedSignal, type Signal } from '@angular/core';
import type { Match } from '@parlour/rock-paper-scissors/model';

/**
 * Whether the last showdown has only just happened, and so is to be acted out. It has not if a
 * resumed match comes with it, or if a replay has jumped or gone back to it.
 */
export function freshnessOf(match: Signal<Match>): Signal<boolean> {
  return linkedSignal<number, boolean>({
    source: computed(() => match().showdowns.length),
    computation: (showdowns, previous) => previous?.source === showdowns - 1,
  });
}
