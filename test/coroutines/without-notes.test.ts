import { expect, test } from 'vitest';
import { compileModule } from '../../src/coroutines/module.ts';
import { withoutNotes } from '../../src/coroutines/without-notes.ts';

const SOURCE = `function twice(f) { return (x) => f(f(x)); }
const add = (x) => x + 1;
const box = { take(x) { return [x].map(function (y) { return y * 2; }); } };
export default [twice(add)(1), add.name, box.take(4), new (function () { this.a = 5; })().a];`;

test('a compiled module without its notes is small, and gives what its source gives', async () => {
  const plain = withoutNotes(compileModule(SOURCE, 'a.js', null)!)!;
  expect(plain).not.toContain('functions');
  const module = (await import(`data:text/javascript,${encodeURIComponent(plain)}`)) as { default: unknown };
  expect(module.default).toEqual([3, 'add', [8], 5]);
  expect(withoutNotes(SOURCE)).toBeUndefined();
});
