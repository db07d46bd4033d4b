import type { IncomingHttpHeaders } from 'node:http';

/** Whether a request is from one of this server's own pages, or from no page at all. */
export function isSameOrigin(headers: IncomingHttpHeaders): boolean {
  const { origin, host, 'sec-fetch-site': site, 'x-forwarded-host': forwarded } = headers;
  // Browsers send this only over HTTPS and to localhost. It holds whatever a proxy calls the host.
  if (site !== undefined) return site === 'same-origin' || site === 'none';
  if (origin === undefined) return true;
  return URL.canParse(origin) && [host, forwarded].includes(new URL(origin).host);
}
