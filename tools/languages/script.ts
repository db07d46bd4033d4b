import { buildSync } from 'esbuild';
import { translationsOf, type Unit } from './catalogue';

/** The module that the arcade imports for a language: its messages, with Angular's code to load them. */
export function scriptOf(units: readonly Unit[]): string {
  const contents = `import { loadTranslations } from '@angular/localize';
    loadTranslations(${JSON.stringify(translationsOf(units))});`;
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: __dirname },
    bundle: true,
    format: 'esm',
    charset: 'utf8',
    minify: true,
    write: false,
  });
  return outputFiles[0]?.text ?? '';
}
