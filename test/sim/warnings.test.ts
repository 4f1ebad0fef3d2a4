import { onWarning } from 'hantei';
import { expect, onTestFinished, test, vi } from 'vitest';
import { collectWarnings, warn } from '../../src/sim/base/warnings.ts';
import { worldOf } from './setup.ts';

function listen() {
  const heard = [];
  const stop = onWarning(({ message }) => heard.push(message));
  onTestFinished(stop);
  return { heard, stop };
}

test('each listener hears of each place once, until it stops', () => {
  const first = listen();
  warn('odd', 'a.ts:1');
  const second = listen();
  warn('odd', 'a.ts:1');
  first.stop();
  warn('odd', 'a.ts:2');
  expect([first.heard, second.heard]).toEqual([['a.ts:1: odd'], ['a.ts:1: odd', 'a.ts:2: odd']]);
});

test('warnings go to the console only while nobody listens', () => {
  const logged = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  warn('first', 'b.ts:1');
  listen();
  warn('second', 'b.ts:2');
  expect(logged.mock.calls).toEqual([['hantei: warning: b.ts:1: first']]);
});

test('a flood from one file is cut short, with a word, and hides no other file', () => {
  const { heard } = listen();
  for (let line = 1; line <= 500; line++) warn('odd', `big.csv:${line}`);
  warn('odd', 'game.ts:3');
  expect(heard.slice(99)).toEqual([
    'big.csv:100: odd',
    'big.csv: warnings after the first 100 are left out',
    'game.ts:3: odd',
  ]);
});

test('collected warnings reach nobody else', () => {
  const { heard } = listen();
  expect(collectWarnings(() => warn('odd')).warnings).toEqual([{ source: undefined, reason: 'odd', message: 'odd' }]);
  warn('later');
  expect(heard).toEqual(['later']);
});

test("a misspelt option of a world's own methods is named", () => {
  const { heard } = listen();
  const world = worldOf();
  world.spawn('orb', 1, 1, { speed: 2, mirror: true });
  world.cancelShots({ x: 1, y: 1, radius: 0, score: 1 });
  expect(heard).toEqual([]);
  world.spawn('orb', 1, 1, { sped: 2 });
  world.cancelShots({ raduis: 5 });
  expect(heard).toEqual([expect.stringMatching(/"sped".*"speed"/), expect.stringMatching(/"raduis".*"radius"/)]);
});
