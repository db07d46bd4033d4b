import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';

const { paths } = JSON.parse(
  readFileSync(new URL('tsconfig.base.json', import.meta.url), 'utf8'),
).compilerOptions;

const common = {
  moduleNameMapper: {
    ...Object.fromEntries(
      Object.entries(paths).map(([alias, [file]]) => [`^${alias}$`, `<rootDir>/${file}`]),
    ),
    '/start-worker$': '<rootDir>/libs/mahjong/data/src/workers/start-worker.fake.ts',
  },
  setupFiles: ['@angular/localize/init'],
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/tools'],
  // Looking up a global is slow in Jest's sandbox, so each module is handed the commonest.
  sandboxInjectedGlobals: ['Array', 'Infinity', 'Map', 'Math', 'Number', 'Object', 'Set', 'String'],
};

/** The libraries that run without Angular or a DOM, and so are tested without them. */
const PURE = '(model|rules|formats|layouts|solver|testing|text|wording|writers)';

const swc = ['@swc/jest', { jsc: { target: 'es2022' } }];
const layoutFiles = { '\\.layout$': '<rootDir>/tools/jest/text-transform.mjs' };

/** The folder whose coverage is measured: a model's for its `test`, or a game's for `test:game`. */
const measured = process.env.PARLOUR_COVERAGE;
const [, game, layer] = measured?.split('/') ?? [];

export default {
  // The two projects compile a file differently, and their counts cannot be added up.
  // So each measures its own libraries only.
  projects: [
    {
      ...common,
      displayName: 'pure',
      testMatch: [
        `<rootDir>/libs/*/@${PURE}/**/*.spec.ts`,
        '<rootDir>/{apps/cli,tools}/**/*.spec.ts',
      ],
      testPathIgnorePatterns: ['<rootDir>/tools/long/'],
      coveragePathIgnorePatterns: [`<rootDir>/libs/[^/]+/(?!${PURE}/)`],
      transform: { ...layoutFiles, '\\.(ts|m?js)$': swc },
      transformIgnorePatterns: [
        'node_modules/(?!@angular/(compiler|localize)/|cuss/|env-paths/|is-safe-filename/|@noble/|.*content-disposition/)',
      ],
    },
    {
      ...common,
      displayName: 'angular',
      preset: 'jest-preset-angular',
      testMatch: ['<rootDir>/{libs,apps/shell}/**/*.spec.ts'],
      testPathIgnorePatterns: [`<rootDir>/libs/[^/]+/${PURE}/`],
      coveragePathIgnorePatterns: [`<rootDir>/libs/[^/]+/${PURE}/`],
      setupFilesAfterEnv: ['<rootDir>/tools/jest/angular-setup.ts'],
      transform: {
        ...layoutFiles,
        '@noble.+\\.js$': swc,
        '^.+\\.(ts|js|mjs|html|svg)$': [
          'jest-preset-angular',
          { tsconfig: '<rootDir>/tools/jest/tsconfig.json', stringifyContentPathRegex: '\\.html$' },
        ],
      },
      transformIgnorePatterns: ['node_modules/(?!.*\\.mjs$|@noble/)'],
    },
  ],
  ...(measured && {
    collectCoverage: true,
    collectCoverageFrom: [
      `libs/${game}/${layer ?? '*'}/src/**/*.ts`,
      '!**/{index,*.d,start-worker,*.worker}.ts',
    ],
    coverageDirectory: layer ? `coverage/${game}-${layer}` : `coverage/${game}`,
    coverageReporters: ['text', 'html'],
    coverageThreshold: { [`./libs/${game}/model/`]: { branches: 95 } },
  }),
  // Jest keeps one core free, which on two cores would leave a single worker.
  maxWorkers: Math.max(2, availableParallelism() - 1),
  testTimeout: 60_000,
};
