import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const chores: (() => unknown)[] = [];

/** Does something once the test is over. If it throws, the test fails. */
export function afterTest(chore: () => unknown): void {
  chores.push(chore);
}

/** Does every chore, the newest first, even if some throw. */
export async function cleanUp(): Promise<void> {
  const chore = chores.pop();
  if (!chore) return;
  try {
    await chore();
  } finally {
    await cleanUp();
  }
}

/** An empty folder that lasts as long as the test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  // It goes last, because a server or a browser that started earlier may be reading from it.
  chores.unshift(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
