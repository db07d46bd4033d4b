import globals from 'globals';

/** @typedef {import('eslint').Linter.Config} Config */

/** What a browser provides that only computes, and so is as good as part of the language. */
const PURE = ['TextDecoder', 'TextEncoder', 'structuredClone'];
const IMPURE = [...Object.keys(globals.browser), 'Date', 'globalThis', 'process'].filter(
  (name) => !PURE.includes(name),
);
const STORAGE = ['localStorage', 'sessionStorage', 'indexedDB'];
const TIMERS = ['setTimeout', 'setInterval'];
const RXJS_TIMERS = ['timer', 'interval', 'delay'];
const SENTENCE =
  ':matches(Literal[value=/\\w [a-z]{2}/], TemplateElement[value.raw=/ [a-z]{2}/])' +
  ':not(ThrowStatement *, [superClass.name="Error"] *, [key.name="toString"] *)';

const PURITY = 'A model is pure: time and chance are passed in, and it never sees the browser.';
const NO_WORDS = 'A model holds no sentences. Give a kind and figures, for a view to word.';
const NO_STORAGE = 'A view only shows its inputs. Storage belongs to a data library.';
const NO_TIMERS = 'Timers belong to NgRx effects.';

/**
 * Keeps the browser out of models, storage out of views, and timers out of components.
 * @param {string[]} tests The files that are left free.
 * @returns {Config[]}
 */
export function restrictedGlobals(tests) {
  return [
    {
      name: 'Models are pure',
      files: [
        'libs/*/{model,rules,formats,defaults,layouts,generator,sketch,testing,text,writers}/**/*.ts',
      ],
      ignores: tests,
      rules: {
        'no-restricted-globals': ['error', ...IMPURE.map((name) => ({ name, message: PURITY }))],
        'no-restricted-properties': [
          'error',
          { object: 'Math', property: 'random', message: PURITY },
        ],
      },
    },
    {
      name: 'Models hold no sentences, except in errors and `toString`, which are for developers',
      files: ['libs/*/{model,rules,solver}/**/*.ts'],
      ignores: tests,
      rules: { 'no-restricted-syntax': ['error', { selector: SENTENCE, message: NO_WORDS }] },
    },
    {
      name: 'Views hold no timers and no storage',
      files: ['libs/*/{view,review,gallery,editor,charts,ui,controls,sprites}/**/*.ts'],
      ignores: tests,
      rules: componentRules([...explained(TIMERS, NO_TIMERS), ...explained(STORAGE, NO_STORAGE)]),
    },
    {
      name: 'Screens hold timers in effects only',
      files: ['{apps/shell,libs/arcade}/**/*.ts'],
      ignores: [...tests, '**/*effects.ts'],
      rules: componentRules(explained(TIMERS, NO_TIMERS)),
    },
  ];
}

/**
 * @param {string[]} names
 * @param {string} message
 */
function explained(names, message) {
  return names.map((name) => ({ name, message }));
}

/**
 * Bans RxJS's timers, and the given globals whether they are named bare or as `window.name`.
 * @param {{ name: string, message: string }[]} banned
 * @returns {import('eslint').Linter.RulesRecord}
 */
function componentRules(banned) {
  return {
    'no-restricted-globals': ['error', ...banned],
    'no-restricted-properties': [
      'error',
      ...banned.map(({ name, message }) => ({ property: name, message })),
    ],
    // The TypeScript twin of the rule, so that these options add to the ban on Node's modules.
    '@typescript-eslint/no-restricted-imports': [
      'error',
      {
        paths: ['rxjs', 'rxjs/operators'].map((name) => ({
          name,
          importNames: RXJS_TIMERS,
          message: NO_TIMERS,
        })),
      },
    ],
  };
}
