// The kernel finishes the plainest cases by itself, and its twin leaves them to the general code. They must agree.
import fc from 'fast-check';
import { Random, World } from 'hantei';
import { afterEach, expect, test, vi } from 'vitest';
import { Cell, Int } from '../../src/sim/kernel/cells.ts';
import { onBoth, whole, often, offset, step, kinds, ORDER } from './both-kernels.ts';
import { change, fire, forever, gameOf, hits, KINDS, only, play, wait, worldOf } from './setup.ts';

afterEach(() => vi.restoreAllMocks());

test('the kernel and its twin move every slot to the same bits, and both list all that they must', () => {
  const value = fc.oneof(whole(-20, 120), fc.double({ min: -1e9, max: 1e9, noNaN: true }));
  const slots = fc.array(
    fc.oneof({ weight: 9, arbitrary: fc.tuple(value, value, value, value) }, fc.constant([NaN, NaN, 1, 1])),
    { maxLength: 150, size: 'max' },
  );
  const nears = fc.constantFrom([20, 30, 60, 70], [-8, 30, 60, 70], [-9, 2, -1, 9], [1e300, 1e300, -1e300, -1e300]);
  const safe = [-10, 0, 100, 110];
  const sims = ['simd', 'js'].map((kernel) => {
    const world = worldOf({}, { kernel });
    world.spawn('orb', 0, 0);
    world.step();
    expect(world.kernel).toBe(kernel);
    return world.sim;
  });
  const property = (rows, cut, near) => {
    const to = Math.max(0, rows.length - cut);
    const moved = rows.map(([x, y, vx, vy], i) => (i < to ? [x + vx, y + vy] : [x, y]));
    const within = ([x, y], [left, top, right, bottom]) => x >= left && x <= right && y >= top && y <= bottom;
    const wanted = moved.flatMap((p, i) =>
      i < to && !isNaN(p[0]) && (within(p, near) || !within(p, safe)) ? [i] : [],
    );
    for (const sim of sims) {
      const { kernel } = sim;
      const table = sim.tables.find(({ index, count }) => index > 0 && count > 0);
      kernel.cells.set(near, Cell.Hit);
      kernel.cells.set(near, Cell.Near);
      kernel.cells.set(safe, Cell.Safe);
      kernel.ints[Int.Rivals] = -1;
      rows.forEach((row, i) => ([table.x[i], table.y[i], table.vx[i], table.vy[i]] = row));
      table.kind.fill(table.kind[0]);
      kernel.advance(sim, table, 0, to);
      const found = [
        ...kernel.near.slice(0, kernel.ints[Int.Near]).map((entry) => entry >> 2),
        ...kernel.atEdge.slice(0, kernel.ints[Int.AtEdge]),
      ];
      expect(moved.map((_, i) => [table.x[i], table.y[i]])).toEqual(moved);
      expect(found.sort((a, b) => a - b)).toEqual(wanted);
    }
  };
  fc.assert(fc.property(slots, fc.nat(9), nears, property), { seed: 2, numRuns: 200 });
});

test('random crowds of every sort of object run the same on the kernel and on its twin', () => {
  let traded = 0;
  const property = (kinds, edges, seed, count, exact, radius, input) => {
    const player = { x: 60, y: 70, graze: { radius } };
    const game = gameOf({ field: [120, 90], edges, margin: 8, player, kinds: { ...kinds, ship: { life: 1e6 } } });
    const fill = (world) => {
      const random = new Random(seed);
      // Whole numbers make exact touches and ties common.
      const draw = (min, max) => (exact ? Math.floor : Number)(min + random.next() * (max - min));
      for (let i = 0; i < count; i++) {
        const params = { vx: draw(-9, 10), vy: draw(-9, 10), mirror: random.next() < 0.1 };
        world.spawn(Object.keys(kinds)[Math.floor(random.next() * 6)], draw(-15, 135), draw(-15, 105), params);
      }
    };
    traded += only(onBoth(game, 16, fill, input), 'hit').length;
  };
  const settings = [
    fc.constantFrom('touch', 'overlap'),
    fc.nat(),
    whole(1, 250),
    fc.boolean(),
    whole(1, 20),
    whole(0, 15),
  ];
  fc.assert(fc.property(kinds, ...settings, property), { seed: 7, numRuns: 150 });
  expect(traded).toBeGreaterThan(20_000);
});

const rule = fc.constantFrom(undefined, 'remove', 'keep', 'wrap', 'bounce');
const polygon = fc.record({ shape: fc.constant('polygon'), points: fc.constant([[0, -9], [8, 6], [-5, 4]]), offset }); // prettier-ignore
const fancyStep = fc.oneof(
  step,
  fc
    .tuple(fc.constantFrom('scale', 'spin', 'length', 'tint'), whole(0, 4), whole(0, 6))
    .map(([property, to, over]) => change(property, to, { over })),
  fc.record({
    op: fc.constant('find'),
    group: fc.constantFrom('e1', 'enemy-shot', 'p2'),
    radius: whole(0, 60),
    along: fc.option(whole(0, 359), { nil: undefined }),
  }),
  fc.constantFrom({ op: 'vanish' }, { op: 'destroy' }),
  fc.constant(change('direction', ['other', 'aim'])),
  fc.constant(change('speed', ['count', 's1', 20])),
  whole(0, 20).map((follow) => fire('tail', { follow })),
);
const partOf = (names) =>
  fc.record({
    kind: fc.constantFrom(...names),
    offset: fc.tuple(whole(-20, 20), whole(-20, 20)),
    damageToParent: fc.constantFrom(0, 0.5),
    follow: often(fc.constant(undefined), whole(0, 20)),
  });
/** Each may have parts of the kinds after it. */
const fancyKinds = fc.record(
  Object.fromEntries(
    ORDER.map((name, i) => [
      name,
      fc
        .tuple(
          often(
            fc.constant({}),
            fc.record({ hit: polygon }),
            fc.record({
              hit: fc.constant(undefined),
              laser: fc.record({ length: whole(0, 60), width: whole(1, 6), stops: fc.boolean() }),
            }),
          ),
          often(
            fc.constant({}),
            fc.record({
              sides: fc.record({ left: rule, top: rule, right: fc.constant('bounce') }),
              bounces: whole(0, 2),
            }),
          ),
          fc.record({
            run: fc.array(often(fancyStep, fc.constant({ op: 'become', kind: `${name[0]}2` })), { maxLength: 4 }),
            parts: fc.array(partOf([...ORDER.slice(i + 1), 'tail']), { maxLength: 2 }),
          }),
        )
        .map((fields) => Object.assign({}, ...fields)),
    ]),
  ),
);

test('random crowds with parts, scales, polygons, sides, lasers and queries run the same on both, and after a restore', () => {
  let traded = 0;
  const property = (plain, fancy, seed, count) => {
    const own = Object.fromEntries(ORDER.map((name) => [name, { ...plain[name], ...fancy[name] }]));
    const ship = { life: 1e6, parts: [{ kind: 'p2', follow: 9 }] };
    const game = gameOf({
      field: [120, 90],
      margin: 8,
      player: { x: 60, y: 70 },
      kinds: { ...own, ship, tail: KINDS.orb },
    });
    const fill = (world) => {
      const random = new Random(seed);
      const draw = (min, max) => min + random.next() * (max - min);
      for (let i = 0; i < count; i++)
        world.spawn(ORDER[i % 6], draw(-15, 135), draw(-15, 105), {
          vx: draw(-9, 9),
          vy: draw(-9, 9),
          mirror: i % 5 === 0,
        });
    };
    traded += only(onBoth(game, 12, fill, seed & 15), 'hit').length;

    const world = new World(game);
    fill(world);
    play(world, 4);
    const copy = world.fork();
    const work = [world, copy].map((each) => {
      const before = each.sim.workDone;
      play(each, 6, seed & 15);
      return each.sim.workDone - before;
    });
    expect(copy.hashParts()).toEqual(world.hashParts());
    expect(work[1]).toBe(work[0]);
    for (const object of world.objects()) expect(object.x + object.y + object.direction).not.toBeNaN();
  };
  fc.assert(fc.property(kinds, fancyKinds, fc.nat(), whole(1, 24), property), { seed: 11, numRuns: 60 });
  expect(traded).toBeGreaterThan(500);
});

test('a timed turn gives the same velocity on both, at any direction', () => {
  const to = fc.oneof(
    whole(-16, 16).map((eighths) => eighths * 45 * 8),
    fc.integer().map((n) => n / 1000),
    fc.integer().map((n) => n * 1e15),
  );
  const property = (goals) => {
    const run = goals.map((goal) => fire('orb', { direction: 0, run: [change('direction', goal, { over: 8 })] }));
    const game = gameOf({ kinds: { gun: { run }, orb: { edge: 'keep' } } });
    onBoth(game, 9, (world) => world.spawn('gun', 256, 128));
  };
  fc.assert(fc.property(fc.array(to, { minLength: 1, maxLength: 70, size: 'max' }), property), {
    seed: 1,
    numRuns: 60,
  });
});

test('a shot that gathers speed does not pass through the ship', () => {
  const run = [fire('orb', { direction: 180, speed: 0, run: [change('speed', 900, { over: 10 })] })];
  const events = onBoth(gameOf({ kinds: { gun: { run } } }), 6, (world) => world.spawn('gun', 256, 128));
  expect(hits(events)).toEqual(['4 orb>ship', '4 ship>orb']);
});

test('a shot that meets only the very corner of a box hits it where touching counts', () => {
  const fill = (world) => [world.spawn('wall', 100, 100), world.spawn('dart', 145, 91, { vx: 12, vy: 12 })];
  expect(hits(onBoth(gameOf({ edges: 'touch' }), 1, fill))).toHaveLength(2);
  expect(hits(onBoth(gameOf({ edges: 'overlap' }), 1, fill))).toEqual([]);
});

test('a crowd runs the same on both across batches, and while tables and the heap grow in mid-tick', () => {
  const kinds = Object.fromEntries(
    ['remove', 'wrap', 'bounce', 'keep'].map((edge) => [edge, { faction: 'enemy-shot', size: [6, 6], edge }]),
  );
  const curling = fire('wrap', { ways: 300, run: [change('direction', 777, { over: 90 })] });
  const game = gameOf({
    kinds: { ...kinds, ship: { life: 1e6 }, gun: { run: [forever(curling, wait(3))] } },
    player: { graze: { radius: 20 } },
  });
  const events = onBoth(game, 150, (world) => {
    const random = new Random(4);
    world.spawn('gun', 256, 128);
    for (let i = 0; i < 20_001; i++) {
      const params = { direction: random.next() * 360, speed: random.next() * 9 };
      world.spawn(Object.keys(kinds)[i % 4], random.next() * 512, random.next() * 512, params);
    }
  });
  expect(only(events, 'hit').length).toBeGreaterThan(100);
});

test.each([
  ['ships', 4200, 30, 400],
  ['pairs', 90, 400, 4],
  ['contacts', 60, 100, 4],
])('with more %s than the kernel has room for, none is lost', (_, walls, darts, spread) => {
  const game = gameOf({ kinds: { wall: { size: [20, 20], life: 1e6 }, dart: { life: 1e6 } } });
  const events = onBoth(game, 2, (world) => {
    const random = new Random(2);
    const add = (kind) => world.spawn(kind, 20 + random.next() * spread, 20 + random.next() * spread);
    for (let i = 0; i < walls + darts; i++) add(i < walls ? 'wall' : 'dart');
  });
  if (spread === 4) expect(hits(events)).toHaveLength(walls * darts * 4);
  else expect(hits(events).length).toBeGreaterThan(100);
});

test('the kernel finds the contacts of shots with thousands of ships', () => {
  const game = gameOf({ kinds: { wall: { size: [9, 9], life: 1e6 }, dart: { life: 1e6 } } });
  const events = onBoth(game, 2, (world) => {
    const random = new Random(2);
    for (let i = 0; i < 5000; i++) world.spawn(i < 4000 ? 'wall' : 'dart', random.next() * 400, random.next() * 400);
  });
  expect(hits(events).length).toBeGreaterThan(1000);
});

test('in a vast crowd the search for contacts is work too, and the same on both', () => {
  // They lie close together, but never meet.
  const fill = (world) => {
    world.spawn('post', 500, 500);
    for (let i = 0; i < 900; i++) world.spawn('post', 20, 20);
    for (let i = 0; i < 160_000; i++) world.spawn('dart', i < 2000 ? 22.5 : 300, 20);
  };
  const kinds = { post: { faction: 'enemy', size: [2, 2] } };
  expect(hits(onBoth(gameOf({ kinds }), 1, fill))).toEqual([]);
  const world = new World(gameOf({ kinds, limits: { work: 1_000_000 } }));
  fill(world);
  expect(() => world.step()).toThrow('lie on one another');
});

test('an enemy that is very far away hides no contact nearby, or out there', () => {
  const game = gameOf({ kinds: { wall: { edge: 'keep' }, dart: { edge: 'keep' } } });
  for (const places of [[1e17], [100, 1e17], [-1e90, 100]]) {
    const events = onBoth(game, 1, (world) =>
      places.forEach((x) => ['wall', 'dart'].map((k) => world.spawn(k, x, 50))),
    );
    expect(only(events, 'destroy')).toHaveLength(places.length * 2);
  }
});

test('the run goes on unchanged if the engine refuses a larger memory', () => {
  const game = {
    kinds: { gun: { run: [forever(fire('orb', { ways: 100, run: [change('speed', 1, { over: 99 })] }), wait(1))] } },
  };
  const [refused, twin] = ['simd', 'js'].map((kernel) => worldOf(game, { kernel }));
  for (const world of [refused, twin]) {
    world.spawn('gun', 256, 128);
    play(world, 3);
  }
  const memory = vi.spyOn(WebAssembly, 'Memory').mockImplementation(function () {
    throw new RangeError('out of memory');
  });
  for (const world of [refused, twin]) play(world, 60);
  expect(memory).toHaveBeenCalledOnce();
  expect(refused.kernel).toBe('js');
  expect(refused.hashParts()).toEqual(twin.hashParts());
});
