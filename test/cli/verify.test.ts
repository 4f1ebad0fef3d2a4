import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readReplay, writeReplay } from '../../src/formats/index.ts';
import { sandbox } from '../support/cli.ts';

const hooked = (points: number, x = 1) => `import { writeFileSync } from 'node:fs';
  writeFileSync('loaded', '');
  export default {
    id: './g.js',
    field: [99, 99],
    kinds: { owl: { faction: 'enemy', size: [8, 8], behaviour: 'hoot' } },
    stages: [{ commands: [{ tick: 0, kind: 'owl', x: ${x}, y: 2 }] }],
    hooks: { actions: { hoot: (self, world) => (world.score += ${points}) } },
  };`;

describe('hantei verify', () => {
  it('plays what run recorded, with no game named', () => {
    const box = sandbox({
      'keys.txt': '0 fire left\n30 fire',
      's.csv': 'tick,kind,x,y\n0,enemy1,128,0\n0,enemy1,300,0',
    });
    const run = box.json(
      'run',
      '--ticks',
      '700',
      '--seed',
      '5',
      '--input',
      'keys.txt',
      '--stage',
      's.csv',
      '--record',
      'r',
    );
    const hits = run.events.filter((event: { target?: string }) => event.target === 'player').length;
    expect(Math.min(hits, run.score)).toBeGreaterThan(0);
    expect(box.json('verify', 'r')).toMatchObject({ ok: true, ticks: 700, hash: run.hash, score: run.score, hits });
    expect(box.json('verify', 'r', '--game', 'classic')).toMatchObject({ ok: true, sameGame: false });
  });

  it('takes hooks only from --game, never from a module that the replay names', () => {
    const maker = sandbox({ 'g.js': hooked(1) });
    maker.json('run', 'g.js', '--ticks', '400', '--record', 'r');
    const box = sandbox({ 'g.js': hooked(1), r: maker.read('r') });
    expect(box.run('verify', 'r')).toMatchObject({ status: 2, stderr: expect.stringContaining('--game') });
    expect(existsSync(box.path('loaded'))).toBe(false);
    expect(box.json('verify', 'r', '--game', 'g.js')).toMatchObject({ ok: true, score: 399, sameGame: true });

    box.write('g.js', hooked(1, 50));
    expect(box.run('verify', 'r', '--game', 'g.js').status).toBe(0);
    expect(box.run('verify', 'r', '--game', 'g.js', '--strict').status).toBe(1);

    box.write('g.js', hooked(2));
    const { status, stdout, stderr } = box.run('verify', 'r', '--game', 'g.js', '--json');
    expect([status, JSON.parse(stdout).ok]).toEqual([1, false]);
    expect(stderr).toMatch(/^r: out of step at the checkpoint of tick 300, in: \w+\n$/);
  });

  it('refuses a file that is cut short, holds bad data or works too hard', () => {
    const box = sandbox();
    box.json('run', '--ticks', '400', '--record', 'r');
    const replay = readReplay(box.read('r'), 'r');
    box.write('short', box.read('r').subarray(0, 100));
    box.write('bad', writeReplay({ ...replay, data: { ...replay.data, field: [-1, 1] } }));
    for (const args of [['short'], ['bad'], ['r', '--max-work', '10']]) {
      const refusal = { status: 2, stdout: '', stderr: expect.stringMatching(`^${args[0]}: .*\n$`) };
      expect(box.run('verify', ...args, '--json')).toEqual(refusal);
    }
  });
});
