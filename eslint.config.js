import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// The standard leaves these to each engine, and engines disagree in the last bit.
const UNPORTABLE = `sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh
  pow hypot exp expm1 log log2 log10 log1p cbrt random`.split(/\s+/);
const message = 'It differs between engines or runs; use the portable maths and the random stream of hantei.';

export default defineConfig(
  // A .tsx file is one of Tiled's tile sets.
  { ignores: ['**/dist/', '**/*.generated.ts', '**/*.tsx', 'test/release/*/', 'bench/.release'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/prefer-literal-enum-member': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**/*.ts', 'games/**/*.ts', 'bench/**/*.ts', 'kernel/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  // Builders read `arguments` to warn of surplus ones; a rest parameter would change their public types.
  { files: ['src/script/**'], rules: { 'prefer-rest-params': 'off' } },
  // A script is a generator, even if it never waits.
  { files: ['games/**'], rules: { 'require-yield': 'off' } },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: [
      'src/{geometry,sim,script,net}/**',
      'src/formats/bulletml/**',
      'games/**',
      'examples/{gallery,horizontal,polarity,twin-stick}/**',
      'template/**',
    ],
    rules: {
      'no-restricted-properties': ['error', ...UNPORTABLE.map((property) => ({ object: 'Math', property, message }))],
      'no-restricted-globals': ['error', ...['Date', 'performance', 'crypto'].map((name) => ({ name, message }))],
      'no-restricted-syntax': ['error', { selector: '[operator="**"], [operator="**="]', message }],
    },
  },
);
