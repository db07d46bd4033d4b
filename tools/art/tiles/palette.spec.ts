import { DARK, IVORY } from './palette';

/** Relative luminance, as WCAG defines it. */
function luminance(colour: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
    const value = parseInt(colour.slice(1 + 2 * channel, 3 + 2 * channel), 16) / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0);
}

it.each(Object.entries(DARK))('%s has a contrast of 4.5 to 1 or more on ivory', (_, colour) => {
  expect((luminance(IVORY) + 0.05) / (luminance(colour) + 0.05)).toBeGreaterThanOrEqual(4.5);
});
