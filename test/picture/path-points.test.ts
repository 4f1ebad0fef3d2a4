import { expect, test } from 'vitest';
import { pathPoints } from '../../src/web/picture/path-points.ts';

test.each(['M1 2L30 40h100', 'M1,2,L30,40,h100', 'M01 002 030 40.00H130', 'm1 2 29 38 100 0z'])(
  'the path %s is read as a browser reads it',
  (path) => {
    expect(pathPoints(path).flat()).toEqual([1, 2, 30, 40, 130, 40]);
  },
);

test("an arc's flags may run together with what follows", () => {
  expect(pathPoints('M0 0a5 5 0 0110 0')).toEqual(pathPoints('M0 0a5 5 0 0 1 10 0'));
  expect(pathPoints('M0 0a5 5 0 0110 0').at(-1)![0]).toBeCloseTo(10);
});
