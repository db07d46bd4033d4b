// `npm run icons`: redraws the installed app's icons from the favicon. They are committed, so that
// a build needs no browser.
import { join } from 'node:path';
import { favicon } from '../art/favicon';
import { launchChromium } from '../setup/chromium';
import { main, ROOT } from '../setup/programs';

const TEAL = '#0f4c4a';

/** Android and iOS cut an icon to their own shape, so theirs fill the square and keep a margin. */
const ICONS = [
  { name: '192', size: 192, margin: 0, ground: 'none' },
  { name: '512', size: 512, margin: 0, ground: 'none' },
  { name: 'maskable', size: 512, margin: 60, ground: TEAL },
  { name: 'apple-touch', size: 180, margin: 8, ground: TEAL },
];

main(async () => {
  const browser = await launchChromium();
  try {
    for (const { name, size, margin, ground } of ICONS) {
      const page = await browser.newPage({ viewport: { width: size, height: size } });
      await page.setContent(
        `<body style="display:grid;margin:${margin}px;background:${ground}">${favicon()}`,
      );
      const path = join(ROOT, 'apps', 'shell', 'public', 'icons', `${name}.png`);
      await page.screenshot({ path, omitBackground: true });
      console.log(path);
    }
  } finally {
    await browser.close();
  }
  return true;
});
