import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeApi } from '../../scripts/api.js';

const { files, undocumented } = describeApi();

test('every export, and every member of one, has a TSDoc comment', () => {
  expect(files['api-report.txt']).toContain('class World');
  expect(undocumented).toEqual([]);
});

test.each(Object.entries(files))('%s is as `npm run api` would write it', (path, text) => {
  expect(readFileSync(path, 'utf8')).toBe(text);
});
