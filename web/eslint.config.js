import js from '@eslint/js';
import stylistic from '@stylistic/eslint-plugin';
import globals from 'globals';

const markupProperties = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
  property,
  message: "Users' text must stay text.",
}));

export default [
  { ignores: ['built/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, Go: 'readonly' } },
    plugins: { '@stylistic': stylistic },
    rules: {
      '@stylistic/max-len': ['error', { code: 100 }],
      '@stylistic/max-statements-per-line': 'error',
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-nested-ternary': 'error',
      'no-restricted-properties': ['error', ...markupProperties],
      'no-return-assign': ['error', 'always'],
      'no-sequences': 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    ignores: ['page/**'],
    languageOptions: { globals: { ...globals.node, infotrail: 'readonly' } },
  },
];
