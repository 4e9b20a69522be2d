import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import tseslint from 'typescript-eslint';

/** A package may import only from the tiers before its own. */
const packages = [
  'messages',
  'foundation',
  'config',
  'layer',
  'project',
  'names',
  'setup',
  'review',
  'check',
  'composition',
].map((name) => `tier:${name}`);
const mayImport = {
  ...Object.fromEntries(packages.map((tier, at) => [tier, packages.slice(0, at)])),
  'tier:app': packages,
  'tier:tool': [...packages, 'tier:testing'],
  'tier:testing': [],
};

function boundaries({ alsoTags = [], allow = [] } = {}) {
  const depConstraints = Object.entries(mayImport).map(([sourceTag, tags]) => ({
    sourceTag,
    onlyDependOnLibsWithTags: [...tags, ...alsoTags],
  }));
  // The apps import some packages lazily in one command and directly in another, to start quickly.
  const checkDynamicDependenciesExceptions = ['@sumikeshi/.*'];
  return {
    '@nx/enforce-module-boundaries': ['error', { allow, depConstraints, checkDynamicDependenciesExceptions }],
  };
}

const UNCHECKED_ERROR = {
  selector: 'NewExpression[callee.name="SumikeshiError"]',
  message: 'Use SumikeshiError.of, so that the compiler checks the code.',
};
/** zod's issues have the same two keys, with the code `custom`. */
const UNTRANSLATED_WARNING = {
  selector:
    'ObjectExpression:has(> Property[key.name="code"]:not([value.value="custom"])):has(> Property[key.name="message"])',
  message: 'Use warning(), so that it has its words in each language.',
};

export default tseslint.config(
  { ignores: ['**/dist/', '.nx/'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    plugins: { '@nx': nx },
    languageOptions: { parserOptions: { tsconfigRootDir: import.meta.dirname } },
    rules: {
      ...boundaries(),
      eqeqeq: 'error',
      // Hot loops index typed arrays within bounds that the loop has just checked.
      '@typescript-eslint/no-non-null-assertion': 'off',
      'no-irregular-whitespace': ['error', { skipStrings: true, skipTemplates: true, skipRegExps: true }],
    },
  },
  {
    files: ['**/src/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['{packages,apps}/*/src/**/*.ts'],
    ignores: ['packages/text/src/problems.ts'],
    rules: { 'no-restricted-syntax': ['error', UNCHECKED_ERROR, UNTRANSLATED_WARNING] },
  },
  {
    files: ['packages/*/src/**/*.ts'],
    rules: {
      'no-console': 'error',
      'no-restricted-globals': [
        'error',
        { name: 'process', message: 'Take the folder or environment as an argument.' },
      ],
      'no-restricted-properties': ['error', { object: 'globalThis', property: 'process' }],
      'no-restricted-imports': ['error', 'process', 'node:process', 'child_process', 'node:child_process'],
    },
  },
  {
    // The only places where a library starts a program.
    files: ['packages/git/src/run-git.ts', 'packages/review/src/reviewers/claude.ts'],
    rules: { 'no-restricted-imports': ['error', 'process', 'node:process'] },
  },
  {
    // These run in the measured processes, where a TypeScript loader would be measured too.
    files: ['tools/bench/probes/*.cjs'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: { console: 'readonly', performance: 'readonly', process: 'readonly' },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  { files: ['**/test/**/*.ts'], rules: boundaries({ alsoTags: ['tier:testing'] }) },
  {
    // Training and compiling share code with the packages that read their data, and it is no part of a public API.
    files: ['tools/ner/**/*.ts'],
    rules: boundaries({ allow: ['^.*/packages/(?:redact-ner|memory-search)/src/.*$'] }),
  },
);
