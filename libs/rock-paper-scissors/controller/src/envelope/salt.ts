const SALT_BYTES = 16;

/** 128 random bits in hexadecimal. They owe nothing to the seed, which a player may know. */
export function randomSalt(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(SALT_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
