import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { sandbox } from '../support/cli.ts';

/** The lines of standard error, without the folder. */
function told(files: Record<string, string>): { status: number | null; lines: string[] } {
  const { dir, run } = sandbox(files);
  const { status, stderr } = run('run', 'game.ts', '--ticks', '5');
  return { status, lines: stderr.replaceAll(`${dir}/`, '').split('\n').filter(Boolean) };
}

const GAME = `import { defineGame, spawn } from 'hantei';
import { boss, player } from './parts.ts';
export default defineGame({ field: [512, 512], player, stages: [{ commands: spawn(boss, 9, 9) }] });`;

const PARTS = `import { enemy, phase, ship } from 'hantei';
const SLOW = 2;
export const player = {
  kind: ship({ size: [4, 4], speed: 1 }),
  x: 9,
  y: 9,
  speed: SLOW,
  graze: {
    radius: 18,
  },
};
export const boss = enemy({
  size: [8, 8],
  score: 5,
  phases: [
    phase({
      life: 9,
      timeout: 60,
      run: [],
    }),
  ],
});`;

it.each([
  ['SLOW = 2', 'SLOW = -2', 'parts.ts:7: player: speed must be'],
  ['  x: 9,', '', 'parts.ts:3: player: x is missing'],
  ['radius: 18', 'radius: -1', 'parts.ts:9: player: graze.radius must be'],
  ['timeout: 60', 'timeout: -1', 'parts.ts:18: kind "parts.ts:12" phase 1: timeout must be'],
  ['score: 5', 'scroe: 5', 'warning: parts.ts:14: kind "parts.ts:12": "scroe" has no effect'],
  ['score: 5', "['sco' + 're']: NaN", 'not NaN (the line is the start of the definition)'],
])('with %s changed to %s, the command says %s', (from, to, words) => {
  expect(told({ 'game.ts': GAME, 'parts.ts': PARTS.replace(from, to) }).lines).toEqual([
    expect.stringContaining(words),
  ]);
});

it('a plain module has lines too', () => {
  const game = `export default {
    field: [512, 512],
    kinds: {
      a: { faction: 'enemy', size: [8, 8], lief: 2 },
      b: { faction: 'enemy', size: [8, 8], lief: 3 },
    },
  };`;
  const { status, lines } = told({ 'game.ts': game });
  expect(status).toBe(0);
  expect(lines.map((line) => /game\.ts:\d+: kind "\w"/.exec(line)?.[0])).toEqual([
    'game.ts:4: kind "a"',
    'game.ts:5: kind "b"',
  ]);
});

it('steps that are dropped while a module loads are named, and those that a library only offers are not', () => {
  const library = `import { bullet, fire, ring } from 'hantei';
export const orb = bullet({ size: [4, 4] });
export const unused = ring(9, orb);
export const shoot = () => fire(orb);`;
  const game = `import { arena, fire as launch, variable, wait } from 'hantei';
import * as h from 'hantei';
import { orb, shoot } from './library.ts';
const count = variable('count');
function burst() {
  launch(orb);
  shoot();
  count.add(1);
  return wait(1);
}
[1, 2].forEach((x) => h.spawn(orb, x, 0));
const steps = [];
steps.push(wait(2));
export default arena([burst(), steps, () => {
  const [quick, slow] = [wait(1), wait(9)];
  const spare = wait(3);
  h.vanish();
  return steps.length > 0 ? quick : slow;
}]);`;
  const { status, lines } = told({ 'game.ts': game, 'library.ts': library });
  expect(status).toBe(0);
  const named = lines.map((line) => /^warning: game\.ts:(\d+: \w+)\(\) only describes/.exec(line)?.[1] ?? line);
  expect(named.sort()).toEqual(['11: spawn', '16: wait', '17: vanish', '6: fire', '7: shoot', '8: add']);
});

it('a module can import media of any type that browsers play', () => {
  const game = `import { arena } from 'hantei';
import a from './a.webm';
import b from './b.aac';
console.error(a.split('/').pop(), b.split('/').pop());
export default arena([]);`;
  expect(told({ 'game.ts': game, 'a.webm': '\0', 'b.aac': '\0' })).toEqual({ status: 0, lines: ['a.webm b.aac'] });
});

it.each(['template', 'examples/horizontal/game.ts', 'games/kasuri/index.ts', 'games/classic/index.ts'])(
  'the command finds nothing to warn of in the source of %s',
  (path) => {
    const { status, stderr } = sandbox().run('run', resolve(path), '--ticks', '60', '--warnings-as-errors');
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  },
);
