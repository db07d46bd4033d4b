/** The kinds of device that are brought up to date in different ways. */
export type Device = 'ios' | 'safari' | 'android' | 'chromebook' | 'other';

/** What a browser runs on. An iPad says that it is a Mac, but no Mac has a touch screen. */
export function deviceOf({
  userAgent,
  maxTouchPoints,
}: Pick<Navigator, 'userAgent' | 'maxTouchPoints'>): Device {
  const isMac = /Macintosh/.test(userAgent);
  if (/iP(ad|hone|od)/.test(userAgent) || (isMac && maxTouchPoints > 1)) return 'ios';
  if (isMac && /Version\/.*Safari/.test(userAgent)) return 'safari';
  if (/Android/.test(userAgent)) return 'android';
  return /CrOS/.test(userAgent) ? 'chromebook' : 'other';
}
