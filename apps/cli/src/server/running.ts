import { HANDOVER_HEADER, type SharedFile } from './shared-files';

/** Another program may take a connection and never answer. */
const PATIENCE_MS = 2000;

/** Whether the server at an address serves the arcade, as its manifest tells. */
export async function isParlourAt(address: string): Promise<boolean> {
  try {
    const response = await ask(`${address}manifest.webmanifest`);
    return ((await response.json()) as { name?: unknown }).name === 'Parlour';
  } catch {
    return false;
  }
}

/** Whether the Parlour at an address is `parlour host`. */
export async function hasRoomsAt(address: string): Promise<boolean> {
  const answer = await ask(`${address}rooms.json`).then(
    (response) => response.text(),
    () => '',
  );
  return answer === 'true';
}

/** Gives a file to the Parlour that is running at an address. Tells whether it was taken. */
export async function handOver(address: string, { name, bytes }: SharedFile): Promise<boolean> {
  const response = await ask(`${address}file/${encodeURIComponent(name)}`, {
    method: 'PUT',
    headers: { [HANDOVER_HEADER]: '1' },
    body: new Uint8Array(bytes),
  }).catch(() => null);
  return response?.status === 201;
}

/** No redirect is followed, so that nothing but the one port is ever asked. */
function ask(url: string, options: RequestInit = {}): Promise<Response> {
  return fetch(url, { ...options, redirect: 'error', signal: AbortSignal.timeout(PATIENCE_MS) });
}
