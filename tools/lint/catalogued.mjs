/** @typedef {import('eslint').Linter.Config} Config */

const TEXT = '/(^|[A-Za-z,]) [a-z]{2}/';
const LABEL = '/^[A-Z] ?[a-z]{2}|^[A-Z][a-z]$/';
/** Where a string is for the compiler or for developers. */
const NOT_SHOWN =
  ':not(Decorator *, TaggedTemplateExpression > TemplateLiteral > *, ' +
  'NewExpression[callee.name=/^(Type|Range)Error$/] *)';

const MARK_IN_CODE = 'Words on screen go into the message catalogue. Write $localize`…`.';
const MARK_IN_TEMPLATE = 'Words on screen go into the message catalogue. Add an i18n- attribute.';
const MOVE_TO_CLASS = 'An expression cannot be translated. Move its words to the class.';

/**
 * Keeps the words of the screens in the message catalogue.
 * @param {string[]} tests The files that are left free.
 * @returns {Config[]}
 */
export function catalogued(tests) {
  return [
    {
      name: 'Words in code are messages',
      files: [
        'libs/*/{view,review,wording,settings,ui,share,tables,gallery,editor,report,charts}/**/*.ts',
        'libs/{mahjong,word-scramble}/{formats,data,controller,collection,drafting}/**/*.ts',
        'libs/{arcade,rooms,lab,players,scores}/**/*.ts',
        'apps/shell/src/app/**/*.ts',
      ],
      ignores: [...tests, '**/*.fixture.ts', 'libs/arcade/safeguards/**'],
      rules: {
        'no-restricted-syntax': [
          'error',
          ...[
            `Literal[value=${TEXT}][value=/^[A-Z"]/]:not(Property > .key)${NOT_SHOWN}`,
            `TemplateElement[value.raw=${TEXT}][value.raw=/^[A-Z ]/]${NOT_SHOWN}`,
            `Property[key.name=/^(action|detail|heading|label)$/] > Literal[value=${LABEL}]`,
            `Property[key.name='title'] > Literal[value=${LABEL}][value!='Parlour']`,
            `Property[key.name='noun'] > Literal`,
          ].map((selector) => ({ selector, message: MARK_IN_CODE })),
        ],
      },
    },
    {
      name: 'Words in templates are messages',
      files: ['libs/**/*.html', 'apps/shell/src/app/**/*.html'],
      // A poster is a picture, with letters painted on it.
      ignores: ['**/poster.html', '**/*.{spec,fixture}.ts/*'],
      rules: {
        '@angular-eslint/template/i18n': ['error', { checkId: false, checkAttributes: false }],
        'no-restricted-syntax': [
          'error',
          { selector: `TextAttribute[value=${LABEL}]:not([i18n])`, message: MARK_IN_TEMPLATE },
          { selector: `LiteralPrimitive[value=${LABEL}]`, message: MOVE_TO_CLASS },
          { selector: `Binary > LiteralPrimitive[value=/^\\W* [a-z]{2}/]`, message: MOVE_TO_CLASS },
        ],
      },
    },
  ];
}
