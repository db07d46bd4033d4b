import { ForgivingAddresses } from './forgiving-addresses';

const addresses = new ForgivingAddresses();

describe('an address', () => {
  it.each([
    '/mahjong/challenge?v=1&game=abc',
    '/mahjong/challenge?v=1&amp;game=abc',
    '/mahjong/challenge?v=1&game=abc%',
    '/mahjong/challenge?v=1&game=abc%E2%80',
    '/mahjong/challenge%3Fv%3D1%26game%3Dabc',
  ])('that arrives as %s is read as it was sent', (address) => {
    expect(addresses.serialize(addresses.parse(address))).toBe('/mahjong/challenge?v=1&game=abc');
  });

  it('keeps the escapes that are sound', () => {
    const player = 'Zoë &amp; 100%?';
    const { queryParams } = addresses.parse(`/scores?player=${encodeURIComponent(player)}`);
    expect(queryParams).toEqual({ player });
  });
});
