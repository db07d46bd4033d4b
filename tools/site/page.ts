import { createHash } from 'node:crypto';
import { JSDOM } from 'jsdom';
import type { DrawnHome } from './draw-home';

/** What goes into the page, so that its first paint waits for no other file. */
export interface Parts {
  readonly home: DrawnHome;
  readonly styles: string;
  /** The code that runs before the first paint. */
  readonly inlineScript: string;
  /** The scripts that start the app, with the one to run first. */
  readonly scripts: readonly string[];
  /** The further scripts that each route needs, by the first part of its address. */
  readonly routes: Readonly<Record<string, readonly string[]>>;
}

/** The compiler's page, with these parts in place of its links to scripts and styles. */
export function finishPage(
  compiled: string,
  { home, styles, inlineScript, scripts, routes }: Parts,
): string {
  const page = new JSDOM(compiled.replace(/<!--.*?-->/gs, ''));
  const { document } = page.window;
  for (const link of document.querySelectorAll('script, [rel=modulepreload], [rel=stylesheet]'))
    link.remove();

  const policy = document.querySelector('meta[http-equiv=Content-Security-Policy]');
  if (!policy) throw new Error('The page has no content security policy.');
  const hash = createHash('sha256').update(inlineScript).digest('base64');
  const directives = policy.getAttribute('content')?.trim().replace(/\s+/g, ' ') ?? '';
  policy.setAttribute('content', `${directives}; script-src 'self' 'sha256-${hash}'`);

  const preload = (names: readonly string[]): string =>
    names.map((name) => `<link rel="modulepreload" href="${name}">`).join('');
  const [main = '', ...imported] = scripts;
  document.head.insertAdjacentHTML(
    'beforeend',
    `<script type="module" src="${main}"></script>${preload(imported)}<style>${styles}</style>` +
      // Angular takes styles with this mark for its own, and does not add them again.
      home.styles.map((text) => `<style ng-app-id="ng">${text}</style>`).join(''),
  );
  document.querySelector('#first-paint > div')?.insertAdjacentHTML('beforeend', home.markup);
  const templates = Object.entries(routes).map(
    ([route, names]) => `<template data-route="${route}">${preload(names)}</template>`,
  );
  document.body.insertAdjacentHTML(
    'beforeend',
    `${templates.join('')}<script>${inlineScript}</script>`,
  );
  return page.serialize();
}
