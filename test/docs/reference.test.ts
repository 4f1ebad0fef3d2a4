import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeReference } from '../../scripts/reference.js';

test('docs/reference.md is as `npm run api` would write it', () => {
  expect(readFileSync('docs/reference.md', 'utf8')).toBe(describeReference());
});
