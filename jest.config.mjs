import { readFileSync } from 'node:fs';

const { paths } = JSON.parse(
  readFileSync(new URL('tsconfig.base.json', import.meta.url), 'utf8'),
).compilerOptions;

const common = {
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([alias, [file]]) => [`^${alias}$`, `<rootDir>/${file}`]),
  ),
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/tools'],
};

/** Code that runs without Angular or a DOM, and so is tested without them. */
const pure = ['libs/*/{model,rules,formats,layouts,testing}', 'apps/cli', 'tools'];
const angular = ['libs/*/{controller,view,data,playthrough,storage,ui}', 'apps/shell'];
const specsIn = (folders) => folders.map((folder) => `<rootDir>/${folder}/**/*.spec.ts`);

const layoutFiles = { '\\.layout$': '<rootDir>/tools/jest/text-transform.mjs' };

export default {
  projects: [
    {
      ...common,
      displayName: 'pure',
      testMatch: specsIn(pure),
      transform: { ...layoutFiles, '\\.(ts|m?js)$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
      transformIgnorePatterns: ['node_modules/(?!cuss/)'],
    },
    {
      ...common,
      displayName: 'angular',
      preset: 'jest-preset-angular',
      testMatch: specsIn(angular),
      setupFilesAfterEnv: ['<rootDir>/tools/jest/angular-setup.ts'],
      transform: {
        ...layoutFiles,
        '^.+\\.(ts|js|mjs|html|svg)$': [
          'jest-preset-angular',
          { tsconfig: '<rootDir>/tools/jest/tsconfig.json', stringifyContentPathRegex: '\\.html$' },
        ],
      },
    },
  ],
  testTimeout: 60_000,
};
