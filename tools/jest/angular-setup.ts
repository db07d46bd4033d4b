import 'fake-indexeddb/auto';
import { CompressionStream, DecompressionStream, ReadableStream } from 'node:stream/web';
import { deserialize, serialize } from 'node:v8';
import { TextDecoder, TextEncoder } from 'node:util';
import { IDBFactory } from 'fake-indexeddb';
import { setupZonelessTestEnv } from 'jest-preset-angular/setup-env/zoneless';

setupZonelessTestEnv({ errorOnUnknownElements: true, errorOnUnknownProperties: true });

// Every test is a first visit.
beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
  localStorage.clear();
  sessionStorage.clear();
});

// There is no server from which to fetch sprites, or that has rooms.
globalThis.fetch = () => Promise.reject(new TypeError('There is no server.'));
XMLHttpRequest.prototype.send = () => undefined;

// What every browser has and jsdom lacks.
Object.assign(globalThis, {
  CompressionStream,
  DecompressionStream,
  ReadableStream,
  ResizeObserver: class {
    observe = jest.fn();
    disconnect = jest.fn();
  },
  TextDecoder,
  TextEncoder,
  matchMedia: () => Object.assign(new EventTarget(), { matches: false }),
  structuredClone: (value: unknown): unknown => adopt(deserialize(serialize(value))),
});
Object.assign(HTMLDialogElement.prototype, {
  showModal(this: HTMLDialogElement) {
    this.open = true;
  },
  close(this: HTMLDialogElement) {
    this.open = false;
    this.dispatchEvent(new Event('close'));
  },
});
Object.assign(Blob.prototype, {
  arrayBuffer(this: Blob) {
    return new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(reader.result);
      reader.onerror = () => reject(reader.error);
      reader.readAsArrayBuffer(this);
    });
  },
});

/** Node makes its copies outside Jest's sandbox, where NgRx does not take them for plain data. */
function adopt(value: unknown): unknown {
  if (Array.isArray(value)) return Array.from(value, adopt);
  if (Object.prototype.toString.call(value) !== '[object Object]') return value;
  return Object.fromEntries(
    Object.entries(value as object).map(([key, item]) => [key, adopt(item)]),
  );
}
