// Bundles the command into one executable file, in the folder given as the argument.
import { build } from 'esbuild';
import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const [folder] = process.argv.slice(2);
const outfile = join(folder, 'parlour.mjs');
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

const { metafile } = await build({
  entryPoints: ['apps/cli/src/main.ts'],
  outfile,
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  tsconfig: 'tsconfig.base.json',
  // It is native, and so is installed beside the command.
  external: ['libsql'],
  loader: { '.layout': 'text' },
  define: { PARLOUR_VERSION: JSON.stringify(version) },
  metafile: true,
  banner: {
    // Bundled CommonJS packages load Node's own modules through `require`.
    js: [
      '#!/usr/bin/env node',
      "import { createRequire } from 'node:module';",
      'const require = createRequire(import.meta.url);',
    ].join('\n'),
  },
});
chmodSync(outfile, 0o755);

const packages = new Set(
  Object.keys(metafile.inputs).flatMap(
    (file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? [],
  ),
);
writeFileSync(join(folder, 'licences.txt'), [...packages].sort().map(noticeOf).join('\n\n'));

/** The name and licence text of a package that went into the bundle. */
function noticeOf(packageFolder) {
  const name = packageFolder.split('node_modules/').at(-1);
  const textOf = (pattern) => {
    const file = readdirSync(packageFolder).find((each) => pattern.test(each));
    return file && readFileSync(join(packageFolder, file), 'utf8');
  };
  const own = textOf(/^licen[cs]e/i);
  if (own) return `${name}\n\n${own}`;
  // Some end their README with it. For any other, the build fails until the project has a copy.
  const readme = textOf(/^readme/i) ?? '';
  const inReadme = /^Copyright[^]*Permission is hereby granted[^]*/m.exec(readme)?.[0];
  return `${name}\n\n${inReadme ?? readFileSync(`tools/notices/licences/${name}.txt`, 'utf8')}`;
}
