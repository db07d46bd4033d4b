import { createHash } from 'node:crypto';

const APP_SCRIPT = /<script src="([^"]+)" type="module"><\/script>/g;

/** What goes into the page, so that its first paint waits for no other file. */
export interface Parts {
  readonly styles: string;
  /** The code that runs before the first paint, in order. */
  readonly inlineScripts: readonly string[];
  /** The further scripts that each game needs, by its id. */
  readonly games: Readonly<Record<string, readonly string[]>>;
}

/** The builder's page with these parts in it, and with a policy that lets the inline scripts run. */
export function finishPage(page: string, { styles, inlineScripts, games }: Parts): string {
  const hashes = inlineScripts.map(
    (code) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  );
  // An inline script runs these, once it has the language.
  const starts = Array.from(
    page.matchAll(APP_SCRIPT),
    ([, name = '']) => `<link rel="modulepreload" href="${name}" data-start>`,
  );
  const templates = Object.entries(games).map(([game, names]) => {
    const links = names.map((name) => `<link rel="modulepreload" href="${name}">`);
    return `<template data-route="${game}">${links.join('')}</template>`;
  });
  const changes: [RegExp, string][] = [
    [/<!--.*?-->/gs, ''],
    [/(?<=trusted-types default)\s*/, `; script-src 'self' ${hashes.join(' ')}`],
    [/<link rel="stylesheet"[^>]*>/, `<style>${styles}</style>`],
    [APP_SCRIPT, ''],
    // These come first, to be asked for before the rest of the page is parsed.
    [/(?<=<meta charset="utf-8">)/, starts.join('')],
    [
      /(?=<\/body>)/,
      [...templates, ...inlineScripts.map((code) => `<script>${code}</script>`)].join(''),
    ],
  ];
  return changes.reduce((text, [place, part]) => {
    if (!place.test(text)) throw new Error(`The builder's page has no ${String(place)}.`);
    return text.replace(place, () => part);
  }, page);
}
