import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

/** Brotli's best setting takes seconds for a large script, and this one is nearly as small. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };

/** The ways to compress a response, by their names in HTTP, with the best first. */
export const COMPRESSORS = {
  br: (bytes: Buffer): Promise<Buffer> => promisify(brotliCompress)(bytes, BROTLI),
  gzip: (bytes: Buffer): Promise<Buffer> => promisify(gzip)(bytes),
};

/** The best compression that a browser accepts. Pictures and fonts are compressed already. */
export function chooseEncoding(type: string, accepted = ''): keyof typeof COMPRESSORS | undefined {
  if (!/^text\/|json|xml/.test(type)) return undefined;
  const offers = accepted
    .toLowerCase()
    .split(',')
    .filter((offer) => !/;\s*q=0(\.0*)?\s*$/.test(offer))
    .map((offer) => offer.split(';')[0]?.trim());
  return (['br', 'gzip'] as const).find((encoding) => offers.includes(encoding));
}
