// This is plain JavaScript because no bundle has it, and its messages are extracted as it stands.
/* global $localize */

/** What to tell the owner of a browser that is too old, by device. The build makes a file of each. */
export const adviceByDevice = () => ({
  ios: $localize`Parlour needs iOS or iPadOS 16.4 or later. Open Settings, then General, then Software Update. Another browser will not help on this device.`,
  safari: $localize`Parlour needs Safari 16.4 or later. Run Software Update on this Mac, or open this page in a new Chrome or Firefox.`,
  android: $localize`This browser is too old for Parlour. Update Chrome or Firefox in the app store, and open this page there.`,
  chromebook: $localize`This Chromebook needs an update for Parlour. Open Settings, then About ChromeOS, then Check for updates.`,
  other: $localize`This browser is too old for Parlour, which needs Chrome or Edge 111, Firefox 125, Safari 16.4, or later. Update it, or use another.`,
});
