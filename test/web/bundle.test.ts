import { expect, test } from 'vitest';
import { bundleLab } from './lab.ts';

test('a page that mounts a game holds no parser, and loads the menus, the replay code and its libraries only on demand', async () => {
  const chunks = await bundleLab();
  const first = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports } of first)
    chunks.filter(({ fileName }) => imports.includes(fileName)).forEach((chunk) => first.add(chunk));
  const holding = (pattern: RegExp, among: Iterable<(typeof chunks)[number]>) =>
    [...among].flatMap(({ moduleIds }) => moduleIds.filter((id) => pattern.test(id)));

  expect(holding(/node_modules|bulletml|web\/dev\//, chunks)).toEqual([]);
  for (const later of [
    /web\/shell\//,
    /web\/replay\/viewer/,
    /replay\/envelope/,
    /libraries\/deflate/,
    /libraries\/crc/,
  ]) {
    expect(holding(later, first)).toEqual([]);
    expect(holding(later, chunks)).not.toEqual([]);
  }
});

test('hantei/web can be imported where there is no DOM', async () => {
  expect((await import('hantei/web')).mount).toBeTypeOf('function');
});
