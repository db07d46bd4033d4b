import { createHash, randomBytes } from 'node:crypto';

/** 128 random bits, for a key or an id. */
export function newSecret(): string {
  return randomBytes(16).toString('hex');
}

/** What is stored in place of a secret. One so long and random needs neither salt nor a slow hash. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}
