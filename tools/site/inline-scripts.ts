import { buildSync, transformSync } from 'esbuild';
import { join } from 'node:path';
import { ScriptTarget, transpile } from 'typescript';
import { ROOT } from '../setup/programs';

/** The page's own scripts. The first turns an old browser away, and so is in the syntax of 2009. */
export function inlineScripts(): string[] {
  const check = transpile(bundled('check-browser.ts'), { target: ScriptTarget.ES5 });
  return [
    transformSync(check, { minify: true, target: 'es5' }).code,
    bundled('first-paint.ts'),
  ].map((code) => code.trim());
}

function bundled(name: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [join(ROOT, 'libs/arcade/first-paint/src', name)],
    bundle: true,
    format: 'iife',
    minify: true,
    write: false,
  });
  return outputFiles[0]?.text ?? '';
}
