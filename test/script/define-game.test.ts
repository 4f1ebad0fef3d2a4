import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import * as h from 'hantei';
import { frameSource } from '../../src/script/source.ts';
import { unsourced, watch } from '../support/shots.ts';

const orb = h.bullet({ hit: h.circle(3) });
const lines = readFileSync(new URL(import.meta.url), 'utf8').split('\n');
const lineAt = (source?: string) => lines[Number(/define-game\.test\.ts:(\d+)$/.exec(source!)![1]) - 1];

describe('defineGame', () => {
  const build = () => {
    const spark = h.bullet({ hit: h.circle(1), run: h.remember(h.random(0, 9), (n) => h.speed(n)) });
    const burst = h.pattern({ params: { n: 3 }, run: ({ n }) => h.ring(n, spark) });
    return h.arena(h.every(5, (i) => [burst({ n: i }), h.turn(-0), h.wait(1)]));
  };

  it('gives the same data whatever was built before', () => {
    const first = build();
    h.arena(h.repeat(2, (i) => h.fire(h.bullet({ hit: h.circle(9) }), { speed: i })));
    expect(unsourced(build())).toEqual(unsourced(first));
  });

  it('gives data that survives JSON unchanged', () => {
    const game = build();
    expect(JSON.parse(JSON.stringify(game))).toStrictEqual(game);
  });

  it('leaves a game that is already plain data as it is', () => {
    const game = build();
    expect(h.defineGame(game)).toStrictEqual(game);
  });

  it('names a kind by its key, else by its name, else by a number', () => {
    const [keyed, named] = [h.bullet({ name: 'unused', size: [2, 2] }), h.bullet({ name: 'own', size: [2, 2] })];
    const game = h.arena([h.fire(orb), h.fire(named), h.fire(keyed), h.fire(orb)], { kinds: { keyed } });
    expect(watch(game, 1).births.map(({ kind }) => kind)).toEqual(['kind#1', 'own', 'keyed', 'kind#1']);
  });

  it('refuses two kinds of one name, and says where both are', () => {
    const first = h.bullet({ name: 'twin', size: [2, 2] });
    const second = h.bullet({ name: 'twin', size: [4, 4] });
    expect(() => h.arena([h.fire(first), h.fire(second)])).toThrow(
      `${second.source}: two kinds are named "twin" (the other is at ${first.source})`,
    );
  });

  it("moves a kind's look to the game's, where the game's own entry wins", () => {
    const [red, blue] = ['red', 'blue'].map((name) => h.bullet({ name, size: [2, 2], look: { color: '#f00' } }));
    const game = h.arena([h.fire(red), h.fire(blue)], { look: { kinds: { blue: { color: '#00f' } } } });
    expect(game.look?.kinds).toMatchObject({ red: { color: '#f00' }, blue: { color: '#00f' } });
    expect(game.kinds.red).not.toHaveProperty('look');
  });

  it('gathers hooks, as steps and as behaviours', () => {
    const nudge = h.hook('nudge', (self, _world, by = 1) => self.moveTo(self.x + by, self.y));
    const game = h.arena([nudge(10), h.fire(h.bullet({ size: [2, 2], behaviour: nudge }), { speed: 0 })]);
    const { emitter, shots } = watch(game, 4);
    expect([emitter.x, shots[0].x]).toEqual([266, 269]);
  });

  it('refuses two hooks of one name', () => {
    const steps = [h.hook('same', () => {})(), h.hook('same', () => {})()];
    expect(() => h.arena(steps)).toThrow('two hooks are named "same"');
  });

  it("declares game variables, with the game's first value if it gives one", () => {
    const [chain, heat] = [h.variable('chain', 'game'), h.variable('heat', 'game')];
    const { world } = watch(h.arena([chain.add(2), heat.add(chain)], { state: { heat: 5 } }), 1);
    expect([world.get('chain'), world.get('heat')]).toEqual([2, 7]);
  });

  it("lowers the player's weapons and a boss's phases", () => {
    const boss = h.enemy({ name: 'moth', size: [60, 60], phases: [1, 2].map((life) => h.phase({ life, run: [] })) });
    const weapons = [{ run: [h.fire(h.shot({ size: [2, 2], speed: 20 })), h.wait(10)] }];
    const world = new h.World(
      h.defineGame({
        field: [200, 200],
        player: { kind: h.ship({ size: [2, 2] }), x: 100, y: 180, weapons },
        stages: [h.stage({ commands: h.spawn(boss, 100, 50) })],
      }),
    );
    const phases = [];
    for (let tick = 0; tick < 100; tick++) {
      world.step(h.Button.fire);
      phases.push(...[...world.events].filter(({ type }) => type === 'phase').map(({ name }) => name));
    }
    expect([phases, world.outcome]).toEqual([['moth-1', 'moth-2'], 'cleared']);
  });

  it('takes a kind named __proto__ as any other', () => {
    const game = h.arena(h.fire(h.bullet({ name: '__proto__', size: [2, 2], look: { color: '#fff' } })));
    expect(watch(game, 1).births[0].kind).toBe('__proto__');
  });
});

describe('sources', () => {
  it('a shot knows the line that fired it', () => {
    const volley = h.fan(3, orb, { arc: 30 }); // the fan
    const { world } = watch(h.arena(h.every(9, volley)), 1);
    expect(lineAt(world.objects('enemy-shot')[0].source)).toContain('// the fan');
  });

  it('kinds, phases and commands know their lines', () => {
    const attack = h.phase({ life: 1, run: [] }); // the phase
    const boss = h.enemy({ name: 'boss', size: [9, 9], phases: [attack] }); // the kind
    const commands = h.spawn(boss, 0, 0); // the command
    const { kinds, stages } = h.defineGame({ field: [9, 9], stages: [{ commands }] });
    expect(lineAt(kinds.boss.phases![0].source)).toContain('// the phase');
    expect(lineAt(kinds.boss.source)).toContain('// the kind');
    expect(lineAt((stages![0].commands[0] as h.StageCommand).source)).toContain('// the command');
  });

  it.each([
    ['Error\n    at a (/x.js:1:1)\n    at Object.run (/my (old) game/boss.ts:12:5)', '/my (old) game/boss.ts:12'],
    ['Error\n    at a (/x.js:1:1)\n    at /my (old) game/boss.ts:12:5', '/my (old) game/boss.ts:12'],
    ['Error\n    at a (/x.js:1:1)\n    at async file:///C:/a%20b/boss.js:3:1', 'C:/a b/boss.js:3'],
    ['a@x.js:1:1\nrun/<@http://localhost:1/@fs/boss.ts?t=1:7:9\n', 'http://localhost:1/@fs/boss.ts?t=1:7:9'],
    ['a@x.js:1:1\nmodule code@/boss.js:4:2', '/boss.js:4'],
    ['a@x.js:1:1\nmap@[native code]', undefined],
    ['undefined', undefined],
  ])('the stack %j gives %j', (stack, source) => {
    expect(frameSource(stack, 1)).toBe(source);
  });
});

describe('mistakes in plain JavaScript', () => {
  const wrong = (value: unknown) => value as never;
  const endless = (): h.Script => [h.wait(1), endless];
  const fresh = (): h.KindSpec => ({ faction: 'enemy-shot', size: [1, 1], run: () => h.fire(fresh()) });

  it.each<[string, () => h.Script]>([
    ['use its methods, as in random(0, 9).times(2)', () => h.wait(wrong(h.random(0, 9)) * 2)],
    ['use its methods', () => h.face(wrong(h.aim()) + 10)],
    ['not a function; call it, as in aim()', () => h.face(wrong(h.aim))],
    ['expected a finite number or a value, not NaN', () => h.speed(NaN)],
    ['unknown option "sped"; did you mean "speed"?', () => h.fire(orb, wrong({ sped: 1 }))],
    ['expected options such as { over: ... }, not 30', () => h.speed(1, wrong(30))],
    ['expected a kind, such as bullet({ ... }), or its name, not 9', () => h.ring(wrong(orb), wrong(9))],
    [
      'does a function lack its return?',
      () =>
        h.repeat(
          2,
          wrong(() => {}),
        ),
    ],
    ['a fan needs an `arc`', () => h.fan(3, orb, wrong({}))],
    ['used outside the script', () => h.repeat(2, (i) => h.fire(h.bullet({ size: [1, 1], run: h.speed(i) })))],
    ['to make a script call itself, use pattern()', () => h.start(endless)],
    ['cannot be waited for', () => h.waitUntil(h.random(0, 2).pick(0, 1))],
  ])('are told at their line: %s', (words, script) => {
    expect(() => h.arena(script())).toThrow(words);
    expect(() => h.arena(script())).toThrow(/^\S*define-game\.test\.ts:\d+: /);
  });

  it('a kind that is made anew each time it is used ends in an error', () => {
    const fire = h.fire(fresh());
    expect(() => h.arena(fire)).toThrow('more than 20000 kinds');
  });
});
