import { buildSync } from 'esbuild';
import { JSDOM } from 'jsdom';

const PATIENCE_MS = 30_000;

/** Home as a first visit sees it: its markup, and the style elements of its components. */
export interface DrawnHome {
  readonly markup: string;
  readonly styles: readonly string[];
}

/** Runs the built app without a browser, so that the page's copy of home cannot differ from it. */
export async function drawHome(mainScript: string): Promise<DrawnHome> {
  const { window } = new JSDOM('<pl-app></pl-app>', {
    url: 'http://localhost/',
    runScripts: 'outside-only',
    pretendToBeVisual: true,
  });
  const { document } = window;
  // It is a browser with nothing stored, which is not a dark one.
  Object.assign(window, {
    matchMedia: () => Object.assign(new window.EventTarget(), { matches: false }),
    indexedDB: { databases: () => Promise.resolve([]) },
  });
  // It has no server either. The page fetches the sprites for itself.
  window.XMLHttpRequest.prototype.send = () => undefined;
  const [script] = buildSync({
    entryPoints: [mainScript],
    bundle: true,
    write: false,
    logLevel: 'error',
  }).outputFiles;
  try {
    const home = await new Promise<Element>((resolve, reject) => {
      window.setTimeout(() => {
        reject(new Error('The app did not draw its home screen.'));
      }, PATIENCE_MS);
      new window.MutationObserver(() => {
        const drawn = document.querySelector('pl-utility-buttons use[href]')?.closest('pl-home');
        if (drawn) resolve(drawn);
      }).observe(document, { subtree: true, childList: true });
      window.eval(script?.text ?? '');
    });
    return {
      markup: home.outerHTML.replaceAll('<!---->', ''),
      styles: Array.from(document.querySelectorAll('style'), ({ textContent }) => textContent),
    };
  } finally {
    window.close();
  }
}
