import { DefaultUrlSerializer, type UrlTree } from '@angular/router';

/** Reads addresses as mail and chat apps pass them on. The router alone would open home instead. */
export class ForgivingAddresses extends DefaultUrlSerializer {
  /** Mends what it can of an address, and then reads it as usual. */
  override parse(address: string): UrlTree {
    const mended = address.replace(/(?:%[\da-f]{0,2})+/gi, orNothing).replaceAll('&amp;', '&');
    // Without a question mark of its own, the whole query may have been escaped.
    return super.parse(/^[^?]*%3F/i.test(mended) ? decodeURIComponent(mended) : mended);
  }
}

/** A run of escapes is dropped if it has been cut short. */
function orNothing(escapes: string): string {
  try {
    // The minifier drops a call whose result goes unused, even one that is made to throw.
    return decodeURIComponent(escapes) && escapes;
  } catch {
    return '';
  }
}
