import { createHash } from 'node:crypto';

/** What goes into the page, so that its first paint waits for no other file. */
export interface Parts {
  readonly styles: string;
  /** The code that runs before the first paint. */
  readonly inlineScript: string;
  /** The further scripts that each game needs, by its id. */
  readonly games: Readonly<Record<string, readonly string[]>>;
}

/** The builder's page with these parts in it, and with a policy that lets the inline script run. */
export function finishPage(page: string, { styles, inlineScript, games }: Parts): string {
  const hash = createHash('sha256').update(inlineScript).digest('base64');
  const templates = Object.entries(games).map(([game, names]) => {
    const links = names.map((name) => `<link rel="modulepreload" href="${name}">`);
    return `<template data-route="${game}">${links.join('')}</template>`;
  });
  const changes: [RegExp, string | ((whole: string, name: string) => string)][] = [
    [/<!--.*?-->/gs, ''],
    [/(?<=trusted-types default)\s*/, `; script-src 'self' 'sha256-${hash}'`],
    [/<link rel="stylesheet"[^>]*>/, `<style>${styles}</style>`],
    // The inline script runs these, once it has the language.
    [
      /<script src="([^"]+)" type="module"><\/script>/g,
      (_, name) => `<link rel="modulepreload" href="${name}" data-start>`,
    ],
    [/(?=<\/body>)/, `${templates.join('')}<script>${inlineScript}</script>`],
  ];
  return changes.reduce((text, [place, part]) => {
    if (!place.test(text)) throw new Error(`The builder's page has no ${String(place)}.`);
    return text.replace(place, typeof part === 'string' ? () => part : part);
  }, page);
}
