import js from '@eslint/js';
import globals from 'globals';

const markup = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

export default [
  { ignores: ['built/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, Go: 'readonly' } },
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'no-restricted-properties': ['error', ...markup.map((property) => ({ property, message: "Users' text must stay text." }))],
    },
  },
  { ignores: ['page/**'], languageOptions: { globals: { ...globals.node, infotrail: 'readonly' } } },
];
