import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { astroImportsRule } from './ops/support/lint-astro-imports';

const TESTS = ['**/*.test.{ts,tsx}', '**/*.spec.ts', 'tests/api/**', 'tests/system/support.ts'];

export default defineConfig(
  globalIgnores(['**/{dist,.astro,.strapi,.cache}/', '{data,test-results,playwright-report}/']),
  { linterOptions: { reportUnusedDisableDirectives: 'error' } },
  js.configs.recommended,
  typescript.configs.recommended,
  astro.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['**/*.{ts,tsx,astro}'],
    ignores: TESTS,
    rules: {
      // TypeScript knows the globals of each workspace; ESLint does not.
      'no-undef': 'off',
      '@typescript-eslint/explicit-function-return-type': 'error',
    },
  },
  {
    files: ['{portal-admin,site,cms}/src/**/*.{ts,tsx}'],
    ignores: ['cms/src/!(admin)/**'],
    plugins: { 'react-hooks': { rules: reactHooks.rules } },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['site/**/*.astro', 'site/**/*.astro/*.{js,ts}'],
    plugins: { mihenk: { rules: { imports: astroImportsRule(`${import.meta.dirname}/site`) } } },
    rules: { 'mihenk/imports': 'error' },
  },
  {
    files: ['**/*.test.ts', 'tests/**'],
    ignores: ['**/*.mocked.test.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['mock', 'doMock'].map((property) => ({
          object: 'vi',
          property,
          message: 'Name the file *.mocked.test.ts, or the mock will leak into other files.',
        })),
      ],
    },
  },
  {
    files: ['ops/bin/mihenk.js'],
    languageOptions: { sourceType: 'commonjs', globals: globals.node },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
);
