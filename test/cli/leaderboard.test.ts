import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { readReplay, writeReplay } from '../../src/formats/index.ts';
import { HANTEI, sandbox, untilNamed } from '../support/cli.ts';

/** The game is over after its first tick. A clock gives a point in each of the ticks 1 to `times`. */
const lost = (times: number, tickRate = 60) => ({
  field: [99, 99],
  tickRate,
  player: { kind: 'ship', x: 50, y: 50 },
  kinds: {
    ship: { faction: 'player', size: [4, 4] },
    orb: { faction: 'enemy-shot', size: [4, 4] },
    clock: { faction: 'enemy', size: [4, 4], run: { repeat: times, run: [{ addScore: 1 }, { wait: 1 }] } },
  },
  stage: [
    { tick: 0, kind: 'clock', x: 9, y: 9 },
    { tick: 0, kind: 'orb', x: 50, y: 50 },
  ],
});

describe('points after the end', () => {
  it.each([
    [120, 60, []],
    [121, 60, ['lateScore']],
    [60, 30, []],
    [61, 30, ['lateScore']],
  ])('for %i ticks at %i a second make a run unfair in %o', (times, tickRate, unfair) => {
    const box = sandbox({ 'g.json': lost(times, tickRate) });
    box.json('run', 'g.json', '--ticks', '400', '--record', 'r');
    const { status, stdout } = box.run('verify', 'r', '--game', 'g.json', '--strict', '--json');
    expect(JSON.parse(stdout)).toMatchObject({ ok: true, score: times, unfair, sameGame: unfair.length === 0 });
    expect(status).toBe(unfair.length);
  });
});

it('a replay whose data would fill the memory is refused unread', () => {
  const box = sandbox({ 'g.json': lost(1) });
  box.json('run', 'g.json', '--record', 'r');
  const replay = readReplay(box.read('r'), 'r');
  for (const [filler, count, words] of [
    [{}, 1_500_001, 'lists and objects'],
    [0, 5_000_001, 'values'],
    [Object.fromEntries(Array.from({ length: 200_001 }, (_, i) => [`v${i}`, 0])), 1, 'keys'],
  ] as const) {
    const stages = [{ commands: Array(count).fill(filler) }];
    box.write('swollen', writeReplay({ ...replay, data: { ...replay.data, stages } }));
    expect(box.run('verify', 'swollen')).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  }
});

const HOOKS = {
  'a behaviour': (body) => `owl: { behaviour: 'chase' }, hooks: { actions: { chase() { ${body} } } }`,
  'a step': (body) => `owl: { run: [{ op: 'hook', name: 'chase' }] }, hooks: { actions: { chase() { ${body} } } }`,
  'a hit test': (body) => `owl: { hitTest: 'chase' }, hooks: { hitTests: { chase() { ${body}; return false; } } }`,
  'a command': (body) => `more: [{ tick: 1, command: 'chase' }], hooks: { commands: { chase() { ${body} } } }`,
};

const moduleWith = (parts: string, x = 50) => `import { writeFileSync } from 'node:fs';
  const { owl, more = [], hooks } = { ${parts} };
  export default {
    field: [99, 99],
    player: { kind: 'ship', x: ${x}, y: 50 },
    kinds: { ship: { faction: 'player', size: [4, 4], life: 99 }, owl: { faction: 'enemy', size: [8, 8], life: 99, ...owl } },
    stages: [{ commands: [{ tick: 0, kind: 'owl', x: 50, y: 50 }, ...more] }],
    hooks,
  };`;

it('--strict calls no hook for a replay of other data', () => {
  const parts = HOOKS['a behaviour']("writeFileSync('called', '')");
  const maker = sandbox({ 'g.js': moduleWith(parts, 20) });
  maker.json('run', 'g.js', '--ticks', '5', '--record', 'r');
  const box = sandbox({ 'g.js': moduleWith(parts), r: maker.read('r') });
  const { status, stdout } = box.run('verify', 'r', '--game', 'g.js', '--strict', '--json');
  expect([status, existsSync(box.path('called'))]).toEqual([1, false]);
  expect(JSON.parse(stdout)).toMatchObject({ ok: false, ticks: 0, sameData: false, sameGame: false });
});

describe('a hook that never returns', () => {
  it.each(Object.entries(HOOKS))('as %s is named when verify runs out of time', (_, hooked) => {
    const box = sandbox({ 'ends.js': moduleWith(hooked('')), 'endless.js': moduleWith(hooked('for (;;);')) });
    box.json('run', 'ends.js', '--ticks', '5', '--record', 'r');
    const { status, stderr } = untilNamed((seconds) =>
      box.run('verify', 'r', '--game', 'endless.js', '--max-seconds', `${seconds}`),
    );
    expect([status, stderr]).toEqual([2, expect.stringContaining('the hook "chase" had not returned')]);
  });

  it('is named while it holds any other command', async () => {
    const box = sandbox({ 'g.js': moduleWith(HOOKS['a behaviour']('for (;;);')) });
    const child = spawn(process.execPath, [HANTEI, 'run', 'g.js', '--json'], { cwd: box.dir });
    onTestFinished(() => void child.kill());
    expect(String((await once(child.stderr, 'data'))[0])).toMatch(/^warning: g\.js: the hook "chase" has not returned/);
  });
});
