import { Button } from 'hantei';
import { describe, expect, test } from 'vitest';
import { change, hits, only, play, worldOf } from './setup.ts';

describe('the three classic outcomes', () => {
  test('an enemy and the player hurt each other', () => {
    const world = worldOf();
    world.spawn('wall', 256, 448);
    expect(hits(play(world, 2))).toEqual(['0 wall>ship', '0 ship>wall']);
    expect([world.player.life, world.score]).toEqual([2, 10]);
  });

  test("a player's shot and an enemy destroy each other", () => {
    const world = worldOf();
    world.spawn('wall', 256, 100);
    world.spawn('dart', 256, 400, { vy: -40 });
    expect(only(play(world, 10), 'destroy').map(({ tick, kind }) => `${tick} ${kind}`)).toEqual(['7 wall', '7 dart']);
  });

  test("an enemy's shot hurts the player and is spent", () => {
    const world = worldOf();
    world.spawn('orb', 256, 440, { vy: 2 });
    expect(hits(play(world, 9))).toEqual(['1 orb>ship', '1 ship>orb']);
    expect([world.player.life, world.bullets]).toEqual([2, 0]);
  });
});

test('nothing hurts its own side, and shots pass through shots', () => {
  const world = worldOf();
  for (const kind of ['wall', 'wall', 'orb', 'orb']) world.spawn(kind, 50, 50);
  for (const kind of ['dart', 'dart']) world.spawn(kind, 256, 448);
  for (const kind of ['dart', 'orb']) world.spawn(kind, 300, 300);
  expect(hits(play(world, 2))).toEqual([]);
});

test('a 2 × 2 shot at 40 px a tick hits a target 4 px thick once, from each of 40 offsets', () => {
  for (let offset = 0; offset < 40; offset++) {
    const world = worldOf({ kinds: { wall: { life: 9 } } });
    const wall = world.spawn('wall', 256, 100);
    world.spawn('dart', 256, 300 + offset, { vy: -40 });
    play(world, 12);
    expect(wall.life).toBe(8);
  }
});

test('two objects that cross the same place at different moments of a tick miss', () => {
  const world = worldOf({ kinds: { wall: { size: [2, 2] } } });
  world.spawn('wall', 95, 100, { vx: 40 });
  world.spawn('dart', 100, 135, { vy: -40 });
  expect(hits(play(world, 2))).toEqual([]);
});

describe.each(['touch', 'overlap'])('with edges: %s', (edges) => {
  const shapes = {
    box: { shape: 'box', size: [8, 8] },
    circle: { shape: 'circle', radius: 4 },
    capsule: { shape: 'capsule', length: 10, radius: 4 },
    turned: { shape: 'box', size: [20, 8], angle: 90 },
  };
  const pairs = Object.keys(shapes).flatMap((a) => Object.keys(shapes).map((b) => [a, b]));

  test.each(pairs)('a %s and a %s that only touch get one answer in both orders', (a, b) => {
    for (const [distance, expected] of [
      [8, edges === 'touch'],
      [7.75, true],
      [8.25, false],
    ]) {
      const world = worldOf({ edges, kinds: { wall: { hit: shapes[a] }, dart: { hit: shapes[b] } } });
      const [wall, dart] = [world.spawn('wall', 100, 100), world.spawn('dart', 100 + distance, 100)];
      expect([wall.hits(dart), dart.hits(wall), hits(play(world, 1)).length > 0]).toEqual(Array(3).fill(expected));
    }
  });

  test.each(pairs)('a %s and a %s that brush past each other get the same answer', (a, b) => {
    const world = worldOf({ edges, kinds: { wall: { hit: shapes[a] }, dart: { hit: shapes[b] } } });
    world.spawn('wall', 100, 100);
    world.spawn('dart', 108, 164, { vy: -128 });
    expect(hits(play(world, 1)).length > 0).toBe(edges === 'touch');
  });
});

test('two shots that reach a one-life enemy in the same tick score once, and the later one flies on', () => {
  const world = worldOf();
  world.spawn('wall', 256, 100);
  const [far, near] = [world.spawn('dart', 250, 130, { vy: -40 }), world.spawn('dart', 260, 120, { vy: -40 })];
  play(world, 1);
  expect([world.score, far.alive, near.alive]).toEqual([10, true, false]);
});

test('contacts at the same moment go by spawn order', () => {
  const world = worldOf();
  const [first, second] = [world.spawn('dart', 260, 120, { vy: -40 }), world.spawn('dart', 250, 120, { vy: -40 })];
  world.spawn('wall', 256, 100);
  play(world, 1);
  expect([first.alive, second.alive]).toEqual([false, true]);
});

test('an object can be hit in the tick of its spawn, and first moves in the next', () => {
  const commands = [
    { tick: 3, kind: 'orb', x: 256, y: 448, params: { vy: 50 } },
    { tick: 3, kind: 'orb', x: 256, y: 440, params: { vy: 50 } },
  ];
  expect(hits(play(worldOf({ commands }), 6))).toEqual(['3 orb>ship', '3 ship>orb', '4 orb>ship', '4 ship>orb']);
});

test('a shot loses at least 1, and damage of 0 is no hit', () => {
  const world = worldOf({ kinds: { wall: { damage: 0, life: 9 }, dart: { life: 2 } } });
  world.spawn('wall', 256, 448);
  const dart = world.spawn('dart', 220, 448);
  play(world, 1);
  expect([dart.life, world.player.life, world.status.hits]).toEqual([1, 3, 0]);
});

test('a filter can make shots destructible, and each side goes by its own', () => {
  const world = worldOf({ kinds: { orb: { hurtBy: ['player-shot'] } } });
  const [orb, dart] = [world.spawn('orb', 100, 100), world.spawn('dart', 100, 120, { vy: -40 })];
  play(world, 1);
  expect([orb.alive, dart.alive]).toEqual([false, true]);
});

test('enemies that are hurt by enemies trade once a pair, and never with themselves', () => {
  const world = worldOf({ kinds: { wall: { hurtBy: ['enemy'], life: 50 } } });
  const walls = Array.from({ length: 7 }, () => world.spawn('wall', 100, 100));
  play(world, 1);
  expect(walls.map(({ life }) => life)).toEqual(Array(7).fill(44));
});

test.each([
  [true, true, 1],
  [true, false, 0],
  [false, true, 0],
])('hit tests that say %s and %s give %i contact', (first, second, contacts) => {
  const world = worldOf({
    kinds: { wall: { hitTest: 'first' }, dart: { hitTest: 'second' } },
    hooks: { hitTests: { first: (self, other) => self.hits(other) && first, second: () => second } },
  });
  const [wall, dart] = [world.spawn('wall', 100, 100), world.spawn('dart', 100, 100)];
  expect(wall.hits(dart)).toBe(contacts === 1);
  expect(hits(play(world, 1))).toHaveLength(contacts * 2);
});

test('the hit box of a mirrored sprite follows it, and is what the overlay reads', () => {
  const kinds = { wall: { size: [40, 10], anchor: 'top-left', hit: { shape: 'box', size: [4, 4], offset: [10, 0] } } };
  const world = worldOf({ kinds });
  const wall = world.spawn('wall', 100, 100, { mirror: true });
  expect(wall.spriteRect()).toEqual({ left: 60, top: 100, right: 100, bottom: 110 });
  expect(wall.hitRect()).toEqual({ left: 68, top: 103, right: 72, bottom: 107 });
  expect(wall.hitShapes()).toMatchObject([{ x: 70, y: 105 }]);
  const [missing, hitting] = [world.spawn('dart', 130, 105), world.spawn('dart', 70, 105)];
  play(world, 1);
  expect([missing.alive, hitting.alive]).toEqual([true, false]);
});

test('an enemy with several hit boxes is hit on each, not between them, and once a tick', () => {
  const hit = [-20, 20].map((x) => ({ shape: 'circle', radius: 5, offset: [x, 0] }));
  const world = worldOf({ kinds: { wall: { hit, life: 9 }, bar: { faction: 'player-shot', size: [80, 2] } } });
  const wall = world.spawn('wall', 100, 100);
  const darts = [80, 100, 120].map((x) => world.spawn('dart', x, 120, { vy: -40 }));
  world.spawn('bar', 100, 100);
  play(world, 1);
  expect([wall.life, ...darts.map(({ alive }) => alive)]).toEqual([6, false, true, false]);
});

test('a piercing shot hurts each target once and flies on', () => {
  const world = worldOf({ kinds: { wall: { life: 9, size: [100, 30] }, dart: { piercing: true } } });
  const walls = [100, 110, 200].map((y) => world.spawn('wall', 256, y));
  const dart = world.spawn('dart', 256, 260, { vy: -4 });
  play(world, 60);
  expect([dart.alive, ...walls.map(({ life }) => life)]).toEqual([true, 8, 8, 8]);
});

test('during mercy the player trades nothing', () => {
  const world = worldOf({ player: { mercy: 60 }, kinds: { wall: { life: 9 } } });
  const walls = [world.spawn('wall', 256, 448), world.spawn('wall', 256, 448)];
  expect(hits(play(world, 62))).toEqual(['0 wall>ship', '0 ship>wall', '61 wall>ship', '61 ship>wall']);
  expect([walls[1].life, world.status.mercy]).toEqual([9, 60]);
});

test("the player's own motion is swept", () => {
  const world = worldOf({ player: { speed: 100 } });
  world.spawn('orb', 300, 448);
  expect(hits(play(world, 1, Button.right))).toContain('0 orb>ship');
});

test("a behaviour's move is swept and its teleport is not", () => {
  for (const [jump, expected] of [
    ['moveTo', 2],
    ['teleport', 0],
  ]) {
    const world = worldOf({
      kinds: { orb: { behaviour: 'go' } },
      hooks: { actions: { go: (self) => self[jump](256, 500) } },
    });
    world.spawn('orb', 256, 300);
    expect(hits(play(world, 2))).toHaveLength(expected);
  }
});

test('a shape that turns is swept through its turn', () => {
  for (const [to, expected] of [
    [120, 1],
    [-120, 0],
  ]) {
    const blade = {
      faction: 'enemy-shot',
      hit: { shape: 'box', size: [1, 60], offset: [0, -30] },
      run: [change('rotation', to)],
    };
    const world = worldOf({ kinds: { blade } });
    world.spawn('blade', 206, 448);
    play(world, 1);
    expect(world.status.hits).toBe(expected);
  }
});

test("of objects A, B, C and D, B's behaviour destroys A and C: C does not run, and D runs once", () => {
  const ran = [];
  const act = (self, world) => {
    ran.push(self.id);
    if (self.id === 3) for (const id of [2, 4]) world.find(id).destroy();
  };
  const world = worldOf({ kinds: { wall: { behaviour: 'act' } }, hooks: { actions: { act } } });
  for (let i = 0; i < 4; i++) world.spawn('wall', 100, 100);
  play(world, 1);
  expect([ran, world.score]).toEqual([[2, 3, 5], 20]);
});

test('a heap of objects that would take too long to sort out is an error', () => {
  const world = worldOf({ limits: { work: 100_000 } });
  for (let i = 0; i < 600; i++) for (const kind of ['wall', 'dart']) world.spawn(kind, 100, 100);
  expect(() => world.step()).toThrow(/limits\.work.*lie on one another/);
});
