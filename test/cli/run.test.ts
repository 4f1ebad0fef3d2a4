import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { HANTEI, sandbox } from '../support/cli.ts';

const GAME = {
  field: [512, 512],
  player: { kind: 'ship', x: 256, y: 448, speed: 4 },
  kinds: {
    ship: { faction: 'player', life: 3, size: [4, 4] },
    wall: { faction: 'enemy', size: [100, 4], score: 10 },
    dart: { faction: 'player-shot', size: [2, 2] },
  },
  stage: [
    { tick: 0, kind: 'wall', x: 256, y: 100 },
    { tick: 0, kind: 'dart', x: 256, y: 400, vy: -40 },
  ],
};

describe('hantei run', () => {
  it('prints the state, and only spawns, hits and destructions as events', () => {
    const { events, ...state } = sandbox({ 'g.json': GAME }).json('run', 'g.json', '--ticks', '20');
    expect(state).toMatchObject({ ticks: 20, score: 10, bullets: 0, player: { x: 256, y: 448, life: 3 } });
    expect(events.slice(0, 2)).toEqual([
      { tick: 0, type: 'spawn', kind: 'wall', x: 256, y: 100 },
      { tick: 0, type: 'spawn', kind: 'dart', x: 256, y: 400 },
    ]);
    expect(new Set(events.slice(2))).toEqual(
      new Set([
        { tick: 8, type: 'hit', attacker: 'dart', target: 'wall', damage: 1 },
        { tick: 8, type: 'hit', attacker: 'wall', target: 'dart', damage: 1 },
        { tick: 8, type: 'destroy', kind: 'wall' },
        { tick: 8, type: 'destroy', kind: 'dart' },
      ]),
    );
  });

  it("holds an input file's buttons from their tick on", () => {
    const box = sandbox({ 'g.json': GAME, 'keys.txt': '30 right\n40\n' });
    expect(box.json('run', 'g.json', '--ticks', '31', '--input', 'keys.txt').player.x).toBe(260);
    expect(box.json('run', 'g.json', '--ticks', '99', '--input', 'keys.txt').player.x).toBe(296);
  });

  it('stops when the outcome is decided, unless --ticks says otherwise', () => {
    const box = sandbox({ 'g.json': GAME, 's.csv': `tick,kind,x,y\n${'5,wall,256,448\n'.repeat(3)}` });
    expect(box.json('run', 'g.json', '--stage', 's.csv')).toMatchObject({ ticks: 6, outcome: 'over', player: null });
    expect(box.json('run', 'g.json', '--stage', 's.csv', '--ticks', '50')).toMatchObject({ ticks: 50, player: null });
  });

  it('stops a run that nothing decides, and says so', () => {
    const { stdout } = sandbox({ 'g.json': { ...GAME, stage: GAME.stage.slice(0, 1) } }).run('run', 'g.json');
    expect(stdout).toMatch(/still playing after 30 minutes.*\nticks +108000/);
  });

  it('runs classic by default, and the same from a table of its stage', () => {
    const rows = '10,1,0\n10,1,0x01a00000\n200,1,0x00800000\n500,1,0x00800000\n1000,1,0\n1000,1,0x00800000';
    const box = sandbox({ 's.csv': `count,code,arg\n${rows}` });
    const own = box.json('run', '--ticks', '1200');
    expect(own.events[0]).toEqual({ tick: 10, type: 'spawn', kind: 'enemy1', x: 0, y: 0 });
    expect(box.json('run', 'classic', '--ticks', '1200', '--stage', 's.csv', '--kernel', 'js')).toEqual(own);
  });

  it('prints a long report whole into a pipe, and is quiet if the pipe is closed', () => {
    const box = sandbox({ 'g.json': GAME, 's.csv': `tick,kind,x,y\n${'0,dart,5,5\n'.repeat(20_000)}` });
    const args = ['run', 'g.json', '--stage', 's.csv', '--ticks', '1'];
    expect(box.json(...args).events).toHaveLength(20_000);
    const shell = ['-c', '"$@" --json | head -c 1', 'sh', process.execPath, HANTEI, ...args];
    expect(spawnSync('sh', shell, { cwd: box.dir, encoding: 'utf8' })).toMatchObject({ stdout: '{', stderr: '' });
  });

  it.each([
    [['run', '--stage', 's.csv'], 's.csv:2: unknown kind "enmy1"; did you mean "enemy1"?'],
    [['run', 'clasic'], 'did you mean "classic"?'],
    [['run', 's.csv'], 'give it with --stage'],
    [['run', '--stage', '.'], 'this is a folder'],
    [['run', '--stage', 'pipe'], 'this is a device, pipe or socket'],
    [['run', '--stage', 'big.csv'], 'big.csv: the file is too large: the limit is 16 MB'],
    [['run', '--input', 'red\x1b[31m'], 'red\\u001b[31m: no such file'],
    [['run', '--ticks', '1.5'], 'It must be a whole number'],
    [['run', '--ticks', ''], 'It must be a whole number'],
    [['run', '--start-stage', '2'], '--start-stage must be from 1 to 1, not 2'],
    [['run', '--difficulty', 'hard'], 'unknown difficulty "hard"'],
    [['run', '--record', 'none/r.replay'], 'its folder does not exist'],
    [['run', '--stage', 's.csv', '--record', './s.csv'], 'read by the same command'],
    [['stage'], 'missing required argument'],
    [['rnu'], 'Did you mean run?'],
  ])('refuses %j with exit status 2 and no stack', (args, message) => {
    const box = sandbox({ 's.csv': 'tick,kind,x,y\n0,enmy1,0,0' });
    if (args.includes('big.csv')) box.write('big.csv', new Uint8Array(2 ** 24 + 1));
    if (args.includes('pipe')) spawnSync('mkfifo', [box.path('pipe')]);
    const before = readdirSync(box.dir);
    const { status, stdout, stderr } = box.run(...args, '--json');
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(readdirSync(box.dir)).toEqual(before);
  });
});

describe('hantei stage', () => {
  it('prints commands in running order, without a game', () => {
    const box = sandbox({ 's.csv': 'tick,kind,x,y,hp\n9,3,-1,2,5\n0,owl\x1b,0,0,' });
    expect(box.json('stage', 's.csv')).toEqual([
      { tick: 0, command: 'spawn', kind: 'owl\x1b', x: 0, y: 0, params: {} },
      { tick: 9, command: 'spawn', kind: '3', x: -1, y: 2, params: { hp: 5 } },
    ]);
    expect(box.run('stage', 's.csv').stdout).toMatch(/owl\\u001b.*\n +2 +9 +spawn +3 +-1 +2 +hp=5\n2 commands\n$/);
  });

  it("uses a game's codes, and checks its kinds", () => {
    const box = sandbox({ 'g.json': { ...GAME, codes: { 2: { kind: 'wall' } } }, 'a.csv': '0,2,5', 'b.csv': '0,1,5' });
    expect(box.json('stage', 'a.csv', '--game', 'g.json')).toMatchObject([{ kind: 'wall', y: 5 }]);
    expect(box.run('stage', 'b.csv', '--game', 'g.json').stderr).toContain('b.csv:1: unknown kind "enemy1"');
  });
});
