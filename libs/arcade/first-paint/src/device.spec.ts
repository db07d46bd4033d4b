import { deviceOf } from './device';

const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)';

it.each([
  ['Mozilla/5.0 (iPhone; CPU iPhone OS 15_8 like Mac OS X) CriOS/120.0 Safari/604.1', 5, 'ios'],
  [`${MAC} Version/15.6 Safari/605.1.15`, 5, 'ios'],
  [`${MAC} Version/15.6 Safari/605.1.15`, 0, 'safari'],
  [`${MAC} Chrome/103.0.0.0 Safari/537.36`, 0, 'other'],
  ['Mozilla/5.0 (Linux; Android 6.0) Version/4.0 Chrome/95.0 Mobile Safari/537.36', 5, 'android'],
  ['Mozilla/5.0 (X11; CrOS x86_64 14816.131.0) Chrome/103.0.0.0 Safari/537.36', 10, 'chromebook'],
  ['Mozilla/5.0 (Windows NT 6.1; rv:115.0) Gecko/20100101 Firefox/115.0', 10, 'other'],
])('%s, with %i touch points, is %s', (userAgent, maxTouchPoints, device) => {
  expect(deviceOf({ userAgent, maxTouchPoints })).toBe(device);
});
