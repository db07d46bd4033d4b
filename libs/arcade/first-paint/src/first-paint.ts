// The build puts this in the page itself, after a drawn copy of home, so it runs before the first
// paint and before any other script has arrived. It must stay small.
import { chosenLanguage, SOURCE_LANGUAGE, storedSetting } from '@parlour/shared/languages';
import { COMMON_SPRITES, loadSprite } from '@parlour/shared/sprites';
import { loadApp } from './load-app';

const FONT_PATIENCE_MS = 800;
const RETRY_DELAY_MS = 500;

const currentRoute = (): string => /^#\/([^/?]*)/.exec(location.hash)?.[1] ?? '';
const copy = document.querySelector<HTMLElement>('#first-paint > div');

const language = chosenLanguage();
const theme = storedSetting('settings.theme');
const isDark =
  theme === 'dark' || (theme !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches);
document.documentElement.setAttribute('data-theme', isDark ? 'dark' : 'light');

/**
 * A browser may never ask again for a script that failed, and a page with no screen has nothing
 * to lose. So it reloads, once, if the server is there to answer. It tells whether it has.
 */
async function reloadOnce(): Promise<boolean> {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (visit?.type === 'reload') return false;
  const address = location.href;
  // eslint-disable-next-line no-restricted-globals -- There is no app yet, and so no effect.
  await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY_MS));
  const answer = await fetch(address, { method: 'HEAD', cache: 'no-store' }).catch(() => null);
  if (!answer?.ok || document.querySelector('router-outlet + *')) return false;
  // The router drops an address whose screen it could not load.
  history.replaceState(null, '', address);
  location.reload();
  return true;
}

/** A link into a game shows that game's card alone, and fetches its code beside the app's own. */
function followAddress(): void {
  const route = currentRoute();
  if (route === '' || !copy?.isConnected) return;
  const scripts = document.querySelector<HTMLTemplateElement>(
    `template[data-route="${CSS.escape(route)}"]`,
  );
  for (const link of [...(scripts?.content.children ?? [])]) {
    link.addEventListener('error', () => {
      if (currentRoute() === route) void reloadOnce();
    });
    document.body.append(link);
  }

  const card = copy.querySelector(`li:has([href="#/${CSS.escape(route)}"])`);
  card?.setAttribute('inert', '');
  card?.setAttribute('aria-hidden', 'true');
  if (language === SOURCE_LANGUAGE) copy.replaceChildren(card ?? '', 'Loading…');
  copy.className = 'waiting';
}

// The copy is in English, so anyone else waits with no words while their own are fetched.
if (copy && language !== SOURCE_LANGUAGE) {
  const catalogue = { rel: 'modulepreload', href: `languages/${language}.js` };
  document.head.append(Object.assign(document.createElement('link'), catalogue));
  copy.replaceChildren(Object.assign(document.createElement('progress'), { ariaLabel: 'Parlour' }));
  copy.className = 'waiting';
}

followAddress();
// So does a card that is tapped before the app has started.
addEventListener('hashchange', followAddress);

// A sprite that is not on show yet is left to the app, and comes while the processor is busy.
COMMON_SPRITES.filter((name) => copy?.querySelector(`[href^="#${name}-"]`)).forEach(loadSprite);

// Once its scripts have run and the page has loaded, the app has either started or failed to.
const loading = new Promise((resolve) => {
  addEventListener('load', resolve);
});
// The check of the browser may have taken the app's place away.
const starting = document.querySelector('pl-app') && loadApp(language).catch(reportError);
void Promise.all([starting, loading]).then(async () => {
  const hasFailed = (): boolean => document.querySelector('pl-app:empty') !== null;
  if (hasFailed() && !(await reloadOnce()) && hasFailed())
    document.querySelector('#first-paint > [hidden]')?.removeAttribute('hidden');
});

// Text that changed its font would move what lies beside it, so the copy waits a moment for them.
if (copy) {
  const show = (): void => {
    copy.style.display = '';
  };

  const subsets = [...document.fonts].filter(({ display }) => display === 'block');
  Promise.all(subsets.map((font) => font.load())).then(show, show);
  // eslint-disable-next-line no-restricted-globals -- There is no app yet, and so no effect.
  setTimeout(show, FONT_PATIENCE_MS);
}
