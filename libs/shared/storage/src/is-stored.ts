import { StorageError } from '@parlour/shared/preferences';

/** Whether a write worked. Storage tells the player of a failure, and tries again by itself. */
export async function isStored(write: Promise<void>): Promise<boolean> {
  try {
    await write;
    return true;
  } catch (error) {
    if (error instanceof StorageError) return false;
    throw error;
  }
}
