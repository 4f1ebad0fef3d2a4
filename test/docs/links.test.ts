import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { PAGES } from './pages.ts';

const anchorsOf = (path: string) =>
  [...(PAGES.find((page) => page.path === path)?.prose.matchAll(/^#+ (.*)/gm) ?? [])].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

const links = PAGES.flatMap(({ path, prose }) =>
  [...prose.replace(/`.*?`/g, '').matchAll(/(?:\]\(|src=")(?!\w+:)([^)"#]*)(?:#([^)"]*))?/g)].map(
    ([, target, anchor]) => ({
      from: path,
      to: target === '' ? path : posix.join(posix.dirname(path), target),
      anchor,
    }),
  ),
);

test('every relative link and image leads to a file, and to a heading if it names one', () => {
  expect(links.length).toBeGreaterThan(50);
  expect(links.filter(({ to, anchor }) => !existsSync(to) || (anchor && !anchorsOf(to).includes(anchor)))).toEqual([]);
});

test('the README links to every page', () => {
  const linked = links.filter(({ from }) => from === 'README.md').map(({ to }) => to);
  expect(PAGES.map(({ path }) => path).filter((path) => !linked.includes(path))).toEqual(['README.md']);
});
