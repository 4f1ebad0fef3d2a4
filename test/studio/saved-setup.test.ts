import { afterEach, expect, test, vi } from 'vitest';
import { saveSetup, takeSavedSetup } from '../../src/studio/live/saved-setup.ts';

const SERVED = { index: 0, module: '/game.ts', folder: '/', start: {}, load: () => Promise.resolve() };
const STORED =
  '{"owner":"[\\"Game\\",\\"/\\",{}]","setup":{"autoFire":true,"mark":{"tick":1,"beats":[{"input":2,"invincible":true}]}}}';

afterEach(() => void vi.unstubAllGlobals());

test("a run in the tab's storage is read once, and is written in the same form", () => {
  const items = new Map([['hantei-studio/1', STORED]]);
  vi.stubGlobal('document', { title: 'Game' });
  vi.stubGlobal('sessionStorage', {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => items.set(key, text),
    removeItem: (key: string) => items.delete(key),
  });
  const setup = takeSavedSetup(SERVED)!;
  expect(setup).toEqual({ autoFire: true, mark: { tick: 1, inputs: [{ input: 2, invincible: true }] } });
  expect(takeSavedSetup(SERVED)).toBeUndefined();
  saveSetup(SERVED, setup);
  expect(items.get('hantei-studio/1')).toBe(STORED);
});
