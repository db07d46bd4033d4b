import { encode } from 'uqr';

/** The most that a code of 117 modules a side holds. A camera cannot read a finer one off a phone. */
const MOST_BYTES = 1273;

/** The blank margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

/** A QR code as an SVG path, in a square with one unit to a module. */
interface QrCode {
  readonly side: number;
  readonly path: string;
}

/** The code of an address, or null if that is too long for one. */
export function qrCodeOf(address: string): QrCode | null {
  if (address.length > MOST_BYTES) return null;
  const { size, data } = encode(address, { ecc: 'L', boostEcc: true, border: QUIET_ZONE });
  const modules = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { side: size, path: modules.join('') };
}
