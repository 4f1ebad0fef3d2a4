import { describe, expect, it } from 'vitest';
import * as h from 'hantei';
import { kindLabel } from '../../src/sim/compile/labels.ts';
import { collectWarnings } from '../../src/sim/base/warnings.ts';

const orb = h.bullet({ name: 'orb', hit: h.circle(3) });
const ship = h.ship({ name: 'ship', size: [4, 4], life: 3 });
const player = { kind: ship, x: 100, y: 100 };

/** The warnings of defining a game and playing its first ticks. */
function warningsOf(make: () => h.Game, options = {}): string[] {
  const { warnings } = collectWarnings(() => {
    const world = new h.World(make(), options);
    for (let tick = 0; tick < 5; tick++) world.step();
  });
  return warnings.map(({ reason }) => reason);
}

const game = (spec) => h.defineGame({ field: [512, 512], kinds: { orb }, ...spec });
const staged = (commands, spec = {}) => game({ stages: [{ commands }], ...spec });
const foe = (spec, rest = {}) => staged(h.spawn(h.enemy({ name: 'foe', size: [8, 8], ...spec }), 100, 100), rest);
const hooked = (run) => foe({ behaviour: h.hook('act', run) });
const running = (run) => foe({ run });

describe('a key that nothing reads is named once', () => {
  it.each([
    [() => foe({ lief: 3 }), 'kind "foe": "lief" has no effect; did you mean "life"?'],
    [() => foe({ hp: 3 }), '"hp" has no effect; did you mean "life"?'],
    [() => foe({ armour: 3 }), 'Start a key of your own with "_"'],
    [() => foe({ color: 'red' }), 'it belongs in "look"'],
    [() => foe({ loook: { color: 'red' } }), 'did you mean "look"?'],
    [() => foe({ behavior: 'dive' }), 'did you mean "behaviour"?'],
    [() => foe({ timeout: 60 }), 'it is a key of: phase'],
    [() => foe({ faction: 'player' }), '"faction" has no effect'],
    [() => foe({ hit: h.circle(3, { ofset: [1, 1] }) }), '"hit.ofset" has no effect; did you mean "offset"?'],
    [() => foe({ laser: { length: 9, width: 2, warnig: 5 } }), '"laser.warnig"'],
    [() => foe({ phases: [h.phase({ life: 1, run: [], timeOut: 9 })] }), 'kind "foe" phase 1: "timeOut"'],
    [() => foe({ life: 50, phases: [h.phase({ life: 1, run: [] })] }), '"life" has no effect on a boss'],
    [() => game({ kinds: { gem: h.item({ size: [4, 4], power: 1 }) } }), 'gives'],
    [() => staged({ tick: 0, kind: 'orb', armour: 3 }), '"armour" has no effect; known: tick, command,'],
    [() => staged({ tick: 0, command: 'cue', params: { name: 'a' }, armour: 3 }), '"armour" has no effect'],
    [() => staged({ tick: 0, command: 'wait-clear', armour: 3 }), '"armour" has no effect'],
    [() => game({ stages: [{ commands: [], placed: [{ kind: 'orb', tick: 30 }] }] }), 'it takes no "tick"'],
    [() => staged({ tick: 0, command: 'wait-clear', params: 3 }), '"params" has no effect'],
    [() => game({ tickrate: 30 }), 'did you mean "tickRate"?'],
    [() => game({ hooks: { hitTests: () => false } }), '"hooks" holds functions by group and name'],
    [() => game({ kinds: [orb] }), '"kinds" is a list'],
    [() => game({ title: { en: 'Moth' } }), '"title" should be text'],
    [() => game({ mercy: 30 }), 'it is a key of: player'],
    [() => game({ limits: { bulets: 5 } }), '"limits.bulets"'],
    [() => game({ hooks: { action: {} } }), 'did you mean "actions"?'],
    [() => game({ shell: { demo: { sead: 2 } } }), '"shell.demo.sead"'],
    [() => game({ difficulties: [{ name: 'easy' }], shell: { difficulties: { esay: {} } } }), 'did you mean "easy"?'],
    [() => game({ player: { ...player, lives: 5 } }), 'the "life" of its kind'],
    [() => game({ player: { ...player, weapons: [{ run: [], focussed: [] }] } }), 'player: "weapons.focussed"'],
    [() => game({ player: { ...player, bomb: { count: 1, run: [], grase: 4 } } }), '"bomb.grase"'],
    [() => game({ stages: [h.stage({ commands: [], bonsu: 5 })] }), 'stage 1: "bonsu"'],
    [() => staged([[0, 1, 0, 5]], { codes: { 1: { kind: 'orb' } } }), 'a numeric command is [count, code, arg]'],
    [() => running({ op: 'repeat', times: 1, run: [{ op: 'fire', kind: 'orb', sped: 1 }] }), 'did you mean "speed"?'],
    [() => running({ op: 'fire', kind: 'orb', stack: 3 }), '"speedStep" is 0 by default'],
    [() => running({ op: 'fire', kind: 'orb', arc: 30 }), '"arc" has no effect without "ways"'],
    [() => running(h.fire(orb, { speedStep: 1 })), '"speedStep" has no effect without "stack"'],
    [() => running(h.moveTo(1, 1, { ease: 'out' })), '"ease" has no effect without "over"'],
  ])('%#: %s', (make, words) => {
    expect(warningsOf(make)).toEqual([expect.stringContaining(words)]);
  });

  it("among a world's options", () => {
    expect(warningsOf(() => game({}), { sead: 2 })).toEqual(['options: "sead" has no effect; did you mean "seed"?']);
  });

  it('by defineGame alone, and by each validate', () => {
    const { result, warnings } = collectWarnings(() => foe({ lief: 3 }));
    expect(warnings).toHaveLength(1);
    for (let i = 0; i < 2; i++) expect(collectWarnings(() => h.validate(result)).warnings).toEqual(warnings);
  });

  it('before the error that it causes', () => {
    const make = () => game({ kinds: { foe: h.enemy({ szie: [8, 8] }) } });
    const { warnings } = collectWarnings(() => expect(() => h.validate(make())).toThrow('size is missing'));
    expect(warnings[0].reason).toContain('did you mean "size"?');
  });
});

describe('a slip with builders or hooks is named once', () => {
  const chain = h.variable('chain');
  const burst = h.fire(orb);
  const dropping = (build, kept) => () => {
    build();
    return kept;
  };
  it.each([
    [() => running(h.repeat(2, burst, h.wait(1))), 'repeat() takes 2 arguments, and ignores the rest; put several'],
    [() => running(h.vanish(60)), 'vanish() takes no arguments'],
    [() => running(h.wait(h.random(1, 2, 3))), 'random() takes 2 arguments'],
    [() => running(h.wait(h.my.x.plus(1, 2))), 'plus() takes 1 argument,'],
    [() => h.arena(burst, h.wait(1), burst), 'arena()'],
    [() => foe({ hit: h.circle(3, 5) }), "a shape's last argument is options"],
    [() => staged(h.spawn(orb, 5)), 'lacks a coordinate'],
    [() => running(dropping(() => h.repeat(2, h.fire(orb)), h.wait(1))), 'repeat() only describes a step'],
    [() => running(() => [[1, 2].forEach(() => chain.add(1)) ?? []]), 'add() only describes a step'],
    [
      () =>
        staged(
          h.wave(
            { count: 2, every: 1 },
            dropping(() => h.spawn(orb, 1, 1), []),
          ),
        ),
      'spawn() only describes',
    ],
    [() => hooked(() => void h.fire(orb)), 'fire() only describes a step'],
    [() => hooked(() => [burst]), 'the hook "act": it returns a step'],
    [() => hooked(function* () {}), 'the hook "act": it is a generator'],
    [() => hooked(() => Promise.resolve()), 'the hook "act": it is async'],
    [() => foe({ hitTest: 'ask' }, { hooks: { hitTests: { ask: async () => false } } }), '"ask": it is async'],
    [() => staged({ tick: 0, command: 'go' }, { hooks: { commands: { go: () => burst } } }), '"go": it returns a step'],
    [() => game({ hooks: { commands: { spawn() {} } } }), 'a built-in command has that name'],
    [() => hooked((self) => self.fire('orb', { attached: true })), 'the hook "act": "attached" has no effect'],
    [() => hooked((self) => self.fire('orb', { sped: 5 })), 'did you mean "speed"?'],
    [() => hooked((self) => self.fire('orb', 90)), 'takes an object'],
    [() => hooked((self) => self.moveTo(1, 1, { over: 9 })), 'takes no options'],
    [() => foe({ run: chain.add(1) }, { state: { chain: 0 } }), 'its own variable "chain"'],
    [() => running([chain.add(1), h.variable('chain', 'game').add(1)]), 'its own variable "chain"'],
    [() => running(h.fan(3, orb, { arc: 9, at: [5, 5], direction: h.aim(3) })), '"aim" aims from the firer'],
    [() => running(h.spiral(3, orb, { turn: 9, every: 5, at: [5, 5] })), 'aims from the firer'],
    [() => foe({ run: h.wait(h.seconds(2)) }, { tickRate: 120 }), 'write seconds(n, 120)'],
  ])('%#: %s', (make, words) => {
    expect([...new Set(warningsOf(make).map((reason) => reason.includes(words)))]).toEqual([true]);
  });

  it.each([
    () => foe({ drawnBy: 'Mio', _tier: 2, lief: undefined }),
    () => staged({ tick: 0, kind: 'orb', drawnBy: 'Mio', _tier: 2, wave: 3, armour: undefined }),
    () => staged({ tick: 0, command: 'wait-clear', params: null }),
    () => game({ kinds: { foe: h.enemy({ ...orb, name: 'foe' }) } }),
    () => running([[1, 2].map(h.wait), h.fire(orb, { run: h.vanish }), h.repeat(1, h.destroy)]),
    () => staged([h.wave({ count: 2, every: 1 }, h.waitClear), h.wave({ count: 1, every: 1 }, () => h.cue('a'))]),
    () => (h.ring(9, orb), running(() => h.borrow(h.arena(h.fire(h.bullet({ size: [1, 1] })))))),
    () => foe({ run: h.variable('chain', 'self').add(1) }, { state: { chain: 0 } }),
    () => foe({ run: chain.add(1), state: { chain: 2 } }, { state: { chain: 0 } }),
    () => running(h.fire(orb, { at: [h.my.x.plus(9), h.my.y], direction: h.aim() })),
    () => running({ op: 'fire', kind: 'orb', stack: 3, speedStep: 0 }),
    () => hooked((self) => self.fire('orb', { direction: 90, speed: 1, tag: 'a' })),
    () => foe({ run: h.wait(h.seconds(2, 120)) }, { tickRate: 120 }),
  ])('but not in %s', (make) => {
    expect(warningsOf(make)).toEqual([]);
  });
});

it.each(['tag', 'pattern'])("a value as a spawn's %s is an error that names its line", (key) => {
  const made = staged({ tick: 0, kind: 'orb', params: { [key]: h.aim() } });
  expect(() => h.validate(made)).toThrow(new RegExp(`warnings\\.test\\.ts:\\d+: .*${key} must be text, not a value`));
});

it('an item that is given nothing is an error that names its line', () => {
  expect(() => h.validate(game({ kinds: { gem: h.item() } }))).toThrow(/test\.ts:\d+: kind "gem": size is missing/);
});

it('an unnamed kind is shown by its file and line, and keeps its number in the data', () => {
  const [kind] = new h.World(staged(h.spawn(h.enemy({ size: [8, 8] }), 0, 0))).kinds;
  expect(kind.name).toBe('kind#1');
  expect(kindLabel(kind)).toMatch(/^warnings\.test\.ts:\d+$/);
  expect(kindLabel({ name: 'kind#2', definition: { source: 'http://a/b/c.ts?t=5:7:12' } })).toBe('c.ts:7');
  const faulty = staged(h.spawn(h.enemy({ size: [8, 8], life: -1 }), 0, 0));
  expect(() => h.validate(faulty)).toThrow(/kind "warnings\.test\.ts:\d+": life must be/);
});

describe('a value of the wrong type never ends in a TypeError', () => {
  const circular = {};
  circular.self = circular;
  const WRONG = [null, true, 7, 'x', 1n, Symbol('s'), () => 1, [], [null], {}, circular, h.aim(), h.wait(1), orb];

  /** Copies of a value in which one part, at any depth, is wrong. */
  function* spoilt(value, path = '') {
    for (const [i, wrong] of WRONG.entries()) yield [`${path} = WRONG[${i}]`, wrong];
    if (typeof value !== 'object' || value === null || Object.getOwnPropertySymbols(value).length > 0) return;
    for (const key of Object.keys(value).filter((name) => name !== 'source')) {
      for (const [where, part] of spoilt(value[key], `${path}.${key}`))
        yield [where, Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: part })];
    }
  }

  function crashes(value, use): string[] {
    return collectWarnings(() =>
      [...spoilt(value)].flatMap(([where, wrong]) => {
        try {
          h.validate(use(wrong));
          return [];
        } catch (error) {
          return error instanceof h.HanteiError ? [] : [`${where}: ${error}`];
        }
      }),
    ).result;
  }

  const run = [{ op: 'wait', ticks: 1 }];
  const whole = {
    field: [512, 512],
    holdFire: { within: 1 },
    state: { a: 0 },
    limits: { work: 9000 },
    difficulties: [{ name: 'easy', rank: 0 }],
    codes: { 1: { kind: 'boss' } },
    hooks: { actions: { act() {} }, hitTests: { ask: () => true }, commands: { go() {} } },
    shell: { demo: { seed: 1 }, difficulties: { easy: {} } },
    player: {
      ...{ kind: 'ship', x: 1, y: 1, weapons: [{ power: 0, run, focused: run }], extraLives: [5] },
      ...{ graze: { radius: 1, run }, bomb: { count: 1, run }, respawn: { delay: 1 }, attract: { radius: 1 } },
    },
    patterns: { top: { params: { n: 1 }, run } },
    kinds: {
      ship: { faction: 'player', hit: [{ shape: 'box', size: [1, 1] }], hurtBy: ['enemy'], anchor: 'center' },
      ray: { faction: 'enemy-shot', laser: { length: 1, width: 1 }, edge: 'keep', name: 'ray' },
      gem: { item: { power: 1 }, trail: { ticks: 1, width: 1 } },
      boss: {
        ...{ faction: 'enemy', size: [1, 1], state: { b: 1 }, behaviour: 'act', hitTest: 'ask' },
        phases: [{ name: 'one', life: 1, run, onEnd: run }],
        run: [
          { op: 'fire', kind: 'ray', tag: 't', index: 'i', direction: ['+', 'aim', ['self', 'b']], run },
          { op: 'move', x: 1, y: 1, over: 1, via: [[1, 1]], ease: 'in' },
          { op: 'set', scope: 'self', name: 'b', value: 1 },
          { op: 'call', pattern: 'top', args: { n: 1 } },
          { op: 'parallel', branches: [run] },
          { op: 'tell', group: 't', run },
          { op: 'hook', name: 'act', args: [1] },
        ],
      },
    },
    stages: [
      {
        name: 'one',
        placed: [{ kind: 'boss' }],
        commands: [[0, 1, 0], { tick: 0, kind: 'boss', x: 1, params: { life: 1 }, run }, { tick: 0, command: 'go' }],
      },
    ],
  };

  it('in plain data', () => {
    h.validate(collectWarnings(() => h.defineGame(whole)).result);
    expect(crashes(whole, (data) => data)).toEqual([]);
  });

  it('in defineGame', () => expect(crashes(whole, h.defineGame)).toEqual([]));

  const gun = h.enemy({ size: [1, 1] });
  const SCRIPTS = {
    fire: ['orb', { at: [1, 1], stack: 2, tag: 't', run }],
    fan: [2, 'orb', { arc: 9 }],
    spiral: [2, 'orb', { turn: 1, every: 1, offset: [1, 1] }],
    moveTo: [1, 1, { over: 1, via: [[1, 1]], ease: 'in' }],
    face: [1, { over: 1 }],
    change: ['spin', 1],
    every: [1, run, { times: 1 }],
    when: [1, run, run],
    start: [run, { name: 'a' }],
    tell: ['orb', run, { replace: true }],
    cancelShots: [{ radius: 1 }],
    cue: ['a'],
  };
  const STAGES = {
    spawn: ['orb', 1, 1, { direction: 1, state: {}, run }],
    formation: ['orb', 1, 1, { shape: 'row', count: 2, spacing: 1, direction: 1 }],
    wave: [{ count: 1, every: 1 }, h.spawn(gun, 1, 1)],
  };
  const KINDS = { enemy: [{ size: [1, 1], name: 'a' }] };

  it.each([
    [SCRIPTS, running],
    [STAGES, (part) => staged(h.mirrored(part))],
    [KINDS, (kind) => staged(h.spawn(kind, 1, 1))],
  ])("in builders' arguments (%#)", (builders, use) => {
    const found = Object.entries(builders).flatMap(([name, args]) =>
      crashes(args, (wrong) => use(h[name](...(Array.isArray(wrong) ? wrong : args)))).map((crash) => name + crash),
    );
    expect(found).toEqual([]);
  });
});
