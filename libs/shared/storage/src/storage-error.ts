/** The browser would not read or write stored data: storage is blocked, full or gone. */
export class StorageError extends Error {
  override readonly name = 'StorageError';

  constructor(cause: unknown) {
    const isFull = cause instanceof DOMException && cause.name === 'QuotaExceededError';
    super(`This browser's storage is ${isFull ? 'full' : 'not available'}.`, { cause });
  }
}
