import fc from 'fast-check';
import { World } from 'hantei';
import { expect, test } from 'vitest';
import { gap } from '../support/shapes.ts';
import { only, play } from './setup.ts';

const FACTIONS = ['player', 'enemy', 'player-shot', 'enemy-shot'];
const whole = (min, max) => fc.integer({ min, max });

/** Whole numbers on a small field, so that exact touches and ties are common. */
const boxes = fc.array(
  fc.record({
    faction: fc.constantFrom(...FACTIONS),
    hurtBy: fc.subarray(FACTIONS),
    size: fc.tuple(whole(0, 12), whole(0, 12)),
    life: whole(1, 3),
    damage: whole(0, 2),
    tick: whole(0, 3),
    place: fc.record({ x: whole(0, 60), y: whole(0, 60) }),
    params: fc.record({ vx: whole(-25, 25), vy: whole(-25, 25) }),
  }),
  { minLength: 2, maxLength: 90, size: 'max' },
);

/** The first moment of the tick at which two boxes meet, by trying every pair, or undefined. */
function meeting(a, b, touch) {
  let [enter, exit] = [0, 1];
  for (const [axis, step, side] of [
    ['x', 'dx', 0],
    ['y', 'dy', 1],
  ]) {
    if (!touch && (a.size[side] === 0 || b.size[side] === 0)) return undefined;
    const [from, speed, reach] = [b[axis] - a[axis], b[step] - a[step], (a.size[side] + b.size[side]) / 2];
    if (speed === 0 && (touch ? Math.abs(from) > reach : Math.abs(from) >= reach)) return undefined;
    if (speed === 0) continue;
    const times = [(-reach - from) / speed, (reach - from) / speed];
    [enter, exit] = [Math.max(enter, Math.min(...times)), Math.min(exit, Math.max(...times))];
  }
  return (touch ? enter <= exit : enter < exit) ? enter : undefined;
}

function model(objects, touch, ticks) {
  const log = [];
  let live = [];
  for (let tick = 0; tick < ticks; tick++) {
    for (const body of live) Object.assign(body, { dx: body.params.vx, dy: body.params.vy });
    objects.forEach((o, i) => o.tick === tick && live.push({ ...o, ...o.place, name: `k${i}`, dx: 0, dy: 0 }));
    const pairs = live.flatMap((a, i) => live.slice(i + 1).map((b) => ({ a, b, time: meeting(a, b, touch) })));
    for (const { a, b } of pairs.filter(({ time }) => time !== undefined).sort((p, q) => p.time - q.time)) {
      if (a.life <= 0 || b.life <= 0) continue;
      for (const [target, attacker] of [
        [a, b],
        [b, a],
      ]) {
        const damage = Math.max(attacker.damage, target.faction.endsWith('shot') ? 1 : 0);
        if (!target.hurtBy.includes(attacker.faction) || damage === 0) continue;
        target.life -= damage;
        log.push(`${tick} ${attacker.name}>${target.name} ${damage}`);
      }
    }
    live = live.filter(({ life }) => life > 0).map((body) => ({ ...body, x: body.x + body.dx, y: body.y + body.dy }));
  }
  return log;
}

test('boxes of any factions and filters trade exactly as a brute-force model says', () => {
  let traded = 0;
  const property = (objects, touch, usualFilters, kernel) => {
    if (usualFilters)
      objects = objects.map((o) => ({ ...o, hurtBy: o.hurtBy.filter((f) => !(f + o.faction).match(/shot.*shot/)) }));
    const kinds = Object.fromEntries(
      objects.map(({ tick, place, params, ...kind }, i) => [`k${i}`, { ...kind, edge: 'keep' }]),
    );
    const commands = objects.map(({ tick, place, params }, i) => ({ tick, kind: `k${i}`, ...place, params }));
    const world = new World(
      { field: [64, 64], edges: touch ? 'touch' : 'overlap', kinds, stages: [{ commands }] },
      { kernel },
    );
    const log = only(play(world, 7), 'hit').map(({ tick, name, kind, value }) => `${tick} ${name}>${kind} ${value}`);
    expect(log).toEqual(model(objects, touch, 7));
    traded += log.length;
  };
  fc.assert(fc.property(boxes, fc.boolean(), fc.boolean(), fc.constantFrom('simd', 'js'), property), {
    seed: 11,
    numRuns: 300,
  });
  expect(traded).toBeGreaterThan(3000);
});

const offset = fc.tuple(whole(-15, 15), whole(-15, 15));
const shape = fc.oneof(
  fc.record({
    shape: fc.constant('box'),
    size: fc.tuple(whole(1, 30), whole(1, 30)),
    angle: fc.constantFrom(0, 0, 33),
    offset,
  }),
  fc.record({ shape: fc.constant('circle'), radius: whole(1, 12), offset }),
  fc.record({
    shape: fc.constant('capsule'),
    length: whole(0, 60),
    radius: whole(1, 6),
    angle: fc.constantFrom(0, 70),
    offset,
  }),
);
const body = fc.record({
  kind: fc.record({
    hit: fc.array(shape, { minLength: 1, maxLength: 2 }),
    turns: fc.boolean(),
    anchor: fc.constantFrom('center', 'top-left'),
  }),
  x: whole(200, 300),
  y: whole(200, 300),
  params: fc.record({ direction: whole(0, 359), speed: whole(0, 60), mirror: fc.boolean() }),
});

test('objects of any shapes, turned and mirrored, are hit when their shapes are seen to meet on the way', () => {
  const outcomes = { hit: 0, missed: 0 };
  const property = (first, second) => {
    const kinds = { a: { faction: 'enemy', ...first.kind }, b: { faction: 'player-shot', ...second.kind } };
    const world = new World({ field: [512, 512], kinds });
    const [a, b] = [
      world.spawn('a', first.x, first.y, first.params),
      world.spawn('b', second.x, second.y, second.params),
    ];
    const at = (entity, t) => entity.hitShapes().map((s) => ({ ...s, x: s.x + entity.vx * t, y: s.y + entity.vy * t }));
    const gaps = Array.from({ length: 61 }, (_, i) =>
      at(a, i / 60).flatMap((p) => at(b, i / 60).map((q) => gap(p, q))),
    );
    const least = Math.min(...gaps.flat());
    const hit = only(play(world, 1), 'hit').length > 0;
    // Between two samples they come at most a pixel closer.
    if (least <= 0 || least > 1) expect(hit).toBe(least <= 0);
    outcomes[hit ? 'hit' : 'missed']++;
  };
  fc.assert(fc.property(body, body, property), { seed: 5, numRuns: 400 });
  expect(Math.min(outcomes.hit, outcomes.missed)).toBeGreaterThan(60);
});
