import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

test("the README's example is the game classic, less its art", () => {
  expect(read('README.md')).toContain(read('games/classic/index.ts').replace(/^.*\blook\b.*\n/gm, ''));
});
