import fc from 'fast-check';
import { HanteiError, validate, World } from 'hantei';
import { expect, test } from 'vitest';
import { everything } from './everything.ts';
import { fire, forever, gameOf, play, running, wait, worldOf } from './setup.ts';

const gun = (...run) => ({ kinds: { gun: { run } } });

test.each([
  [{ commands: [{ tick: 0, kind: 'wal', source: 's.csv:14' }] }, 's.csv:14: unknown kind "wal"; did you mean "wall"?'],
  [{ commands: [{ tick: -1, kind: 'wall' }] }, /stage command 1: the tick must be a whole number from 0.*not -1/],
  [{ commands: [{ tick: 0, kind: 'wall', x: NaN }] }, /x must be a finite number, not NaN/],
  [{ commands: [{ tick: 0, kind: 'wall', params: { vx: 'fast' } }] }, /vx must be a finite number, not "fast"/],
  [{ commands: [{ tick: 0, kind: 'wall', y: -1e300 }] }, /y must be no further from 0 than 1e\+100/],
  [{ commands: [[0, 2, 0]] }, /unknown code 2/],
  [{ commands: [{ tick: 0, command: 'spwan' }] }, /did you mean "spawn"/],
  [{ commands: [{ tick: 0, kind: 'toString' }] }, /unknown kind "toString"/],
  [{ kinds: { wall: { size: [-1, 4] } } }, /kind "wall": size must be a number that is not negative, not -1/],
  [{ kinds: { wall: { faction: 'enemey' } } }, /did you mean "enemy"/],
  [{ kinds: { wall: { behaviour: 'fly' } } }, /unknown action "fly"/],
  [{ player: { kind: 'wall' } }, /must be of the faction "player"/],
  [gun({ op: 'wiat' }), /did you mean "wait"/],
  [gun(wait(['local', 'i'])), /unknown variable "i"/],
  [gun({ op: 'set', scope: 'self', name: 'heat', value: ['self', 'haet'] }), /did you mean "heat"/],
  [gun(fire('orb', { tag: 'frozen' }), { op: 'tell', group: 'frozn', run: [] }), /did you mean "frozen"/],
])('a faulty definition is refused with its place and cause: %#', (changes, message) => {
  expect(() => validate(gameOf(changes))).toThrow(message);
});

test('a program that contains itself is refused', () => {
  const loop = forever();
  loop.run.push(loop);
  expect(() => validate(gameOf(gun(loop)))).toThrow(/nested more than/);
});

test('whatever one value of a game is replaced by, it runs or is refused in words', () => {
  const { hooks, ...data } = everything;
  const paths = (value, path) => [
    path,
    ...(typeof value === 'object' ? Object.keys(value).flatMap((key) => paths(value[key], [...path, key])) : []),
  ];
  const junk = fc.constantFrom(
    null,
    undefined,
    '',
    'x',
    '__proto__',
    -1,
    0,
    0.5,
    1e9,
    1e300,
    NaN,
    true,
    [],
    [[]],
    [null],
    {},
    { op: 1 },
  );
  const property = (path, value) => {
    const game = structuredClone(data);
    path.slice(0, -1).reduce((node, key) => node[key], game)[path.at(-1)] = value;
    try {
      const world = new World({ ...game, hooks, limits: { bullets: 3000, work: 100_000 } });
      play(world, 40, 16);
      expect(world.fork().hash()).toBe(world.hash());
    } catch (error) {
      if (!(error instanceof HanteiError)) throw error;
    }
  };
  fc.assert(fc.property(fc.constantFrom(...paths(data, []).slice(1)), junk, property), { seed: 8, numRuns: 1000 });
});

test.each([
  ['a loop that never pauses', [forever()], /limits\.work.*never pause/],
  ['a tail call that never pauses', [{ op: 'call', pattern: 'tail' }], /limits\.work/],
  ['a recursion that never returns', [{ op: 'call', pattern: 'deep' }], /limits\.depth/],
  ['threads that multiply', [forever({ op: 'start', run: [wait(9)] })], /limits\.work/],
  ['a billion shots', [fire('orb', { ways: 1e9 })], /limits\.bullets/],
  ['bullets that double for ever', [{ op: 'call', pattern: 'split' }], /limits\.memory/],
  ['a division by 0', [fire('orb', { speed: ['/', 1, 0] })], /Infinity.*not finite/],
  ['a change of faction', [{ op: 'become', kind: 'orb' }], /different factions/],
])('%s stops the run with the step, the kind and the tick', (_, run, message) => {
  const source = 'bad.yaml:7';
  const patterns = {
    tail: { source, run: [{ op: 'call', pattern: 'tail' }] },
    deep: { source, run: [{ op: 'call', pattern: 'deep' }, wait(1)] },
    split: { source, run: [fire('orb', { ways: 2, speed: 0, run: [{ op: 'call', pattern: 'split' }] }), wait(99)] },
  };
  const { world } = running(
    run.map((step) => ({ ...step, source })),
    { patterns, limits: { work: 1e6, memory: 2 } },
  );
  expect(() => play(world, 30)).toThrow(message);
  expect(() => world.step()).toThrow(/^bad\.yaml:7: .*\(kind "\w+", tick \d+\)$/);
});

test.each([
  ['behaviour', { wall: { behaviour: 'oops' } }, 3],
  ['hook step', { wall: { run: [{ op: 'hook', name: 'oops' }] } }, 3],
  ['hit test', { wall: { hitTest: 'oops' } }, 2],
])('an error in a %s names the hook, the kind and the tick, and a restore recovers', (_, kinds, tick) => {
  const oops = () => null.x;
  const world = worldOf({
    kinds,
    hooks: { actions: { oops }, hitTests: { oops } },
    commands: [{ tick: 2, kind: 'wall', x: 256, y: kinds.wall.hitTest ? 448 : 0 }],
  });
  const start = world.snapshot();
  expect(() => play(world, 9)).toThrow(
    new RegExp(`the hook "oops" failed for kind "wall" at tick ${tick}: Cannot read`),
  );
  world.restore(start);
  play(world, 2);
  expect(world.tick).toBe(2);
});

test('a hook that writes NaN, or steps the world, is stopped at once', () => {
  const run = (act) => () => running([{ op: 'hook', name: 'act' }], { hooks: { actions: { act } } }).world.step();
  expect(run((self) => (self.vx = NaN))).toThrow(/kind "gun" at tick 0: vx must be a finite number/);
  expect(run((_, world) => world.step())).toThrow(/step can't be called during a tick/);
});

test('a small game that would take gigabytes to compile is refused', () => {
  const many = (count, make) => Array.from({ length: count }, (_, i) => make(i));
  const names = (count) => Object.fromEntries(many(count, (i) => [`v${i}`, 1]));
  const kinds = Object.fromEntries(many(8000, (i) => [`k${i}`, { faction: 'enemy', hit: [], state: { v0: 1 } }]));
  const lets = many(900, (i) => ({ op: 'let', name: `v${i}`, value: 1 }));
  for (const changes of [
    { kinds: { ...kinds, gun: { state: names(4000) } } },
    { kinds: { gun: { run: [...lets, ...many(34_000, () => ({ op: 'start', run: [] }))] } } },
  ]) {
    expect(() => new World(gameOf(changes))).toThrow('copies of variables');
  }
});

test('the placed objects of all stages count towards one limit', () => {
  const stage = { commands: [], placed: Array(200_001).fill({ kind: 'wall' }) };
  expect(() => validate(gameOf({ stages: [stage, stage] }))).toThrow('more than 400000 placed objects');
});
