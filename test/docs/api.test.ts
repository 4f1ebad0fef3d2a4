import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeApi } from '../../scripts/api.js';

const { text, undocumented } = describeApi();

test('every export, and every member of one, has a TSDoc comment', () => {
  expect(text).toContain('class World');
  expect(undocumented).toEqual([]);
});

test('docs/api.md is as `npm run api` would write it', () => {
  expect(readFileSync('docs/api.md', 'utf8')).toBe(text);
});
