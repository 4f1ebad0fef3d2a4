import { directionOf, Random } from 'hantei';
import { expect, test } from 'vitest';
import { onBoth } from './both-kernels.ts';
import { change, forever, gameOf, only, play, set, show, shown, wait, when, worldOf } from './setup.ts';

const remember = { op: 'let', name: 'x', value: 'x' };
const tally = set('self', 'heard', ['+', ['self', 'heard'], 1]);
const tell = (group, rest = {}) => ({ op: 'tell', group, run: [tally], ...rest });

/** On a coarse lattice there are many ties, and some places are off the field. */
const LAYOUTS = {
  scattered: (random) => [random.next() * 560 - 24, random.next() * 560 - 24],
  'on a lattice': (random) => [64 * Math.floor(random.next() * 10), 64 * Math.floor(random.next() * 9)],
  'in two clusters': (random) => [(random.next() < 0.5 ? 20 : 480) + random.next(), 99 + random.next()],
  'at one point': () => [128, 128],
};

test.each(Object.entries(LAYOUTS))(
  'a shot aims at the nearest enemy, the oldest on a tie, while enemies %s move, come and go',
  (_, place) => {
    const random = new Random(3);
    const pick = (list) => list[Math.floor(random.next() * list.length)];
    const prey = { faction: 'enemy', size: [8, 8] };
    const own = { rock: prey, slab: { ...prey, anchor: 'top-left' }, post: { ...prey, indestructible: true } };
    const add = (world) => world.spawn(pick(Object.keys(own)), ...place(random), { mirror: random.next() < 0.3 });
    const centreOf = ({ kind, x, y, mirrored }) => (kind === 'slab' ? [x + (mirrored ? -4 : 4), y + 4] : [x, y]);

    function stir(self, world) {
      for (let i = 0; i < 150; i++) {
        const enemy = pick(world.objects('enemy'));
        const change = pick([
          () => enemy.moveTo(...place(random)),
          () => enemy.teleport(...place(random)),
          () => enemy.vanish(),
          () => enemy.destroy(),
          () => add(world),
          () => add(world),
        ]);
        change();
        const [x, y] = [32 * Math.floor(random.next() * 17), 32 * Math.floor(random.next() * 17)];
        const gap = ([u, v]) => (u - x) * (u - x) + (v - y) * (v - y);
        const [[u, v]] = world
          .objects('enemy')
          .filter(({ kind }) => kind !== 'post')
          .map(centreOf)
          .filter((centre) => centre.every((side) => side >= 0 && side <= 512))
          .sort((a, b) => gap(a) - gap(b));
        expect(self.aimFrom(x, y)).toBe(directionOf(u - x, v - y));
      }
    }

    const kinds = { ...own, dart: { hit: [], behaviour: 'stir' } };
    const world = worldOf({ kinds, hooks: { actions: { stir } } }, { invincible: true });
    const dart = world.spawn('dart', 9, 9);
    for (let i = 0; i < 200; i++) add(world);
    const start = world.snapshot();
    play(world, 3);
    world.restore(start);
    stir(dart, world);
    world.step();
  },
);

test('a boss that was passed over between two of its phases is aimed at, found and told again', () => {
  const seen = [];
  const look = (self, world) => {
    for (let i = 0; i < 20; i++)
      seen.push(`${self.aimFrom(100, 300)} ${world.nearest(100, 99, { group: 'enemy' }).kind}`);
  };
  const last = { hit: [], run: [{ op: 'destroy' }], onDestroy: [{ op: 'hook', name: 'look' }, tell('boss')] };
  const phases = [
    { name: 'one', life: 1, run: [{ op: 'destroy' }], onEnd: [{ op: 'fire', kind: 'orb' }, tell('boss')] },
    { name: 'two', life: 1, run: [] },
  ];
  const kinds = {
    boss: { faction: 'enemy', size: [8, 8], state: { heard: 0 }, phases },
    early: { ...last, faction: 'player' },
    dart: last,
  };
  const world = worldOf({ kinds, hooks: { actions: { look } } });
  world.spawn('early', 9, 9);
  const boss = world.spawn('boss', 100, 100);
  for (let i = 0; i < 60; i++) world.spawn('wall', 500, 300);
  world.spawn('dart', 9, 9);
  play(world, 2);
  expect([...new Set(seen)]).toEqual(['90 wall', '0 boss']);
  expect(boss.get('heard')).toBe(1);
});

test('a piercing shot hits each of a crowd once, in whatever order it meets them', () => {
  const game = gameOf({ kinds: { wall: { size: [2, 2], life: 9 }, dart: { size: [600, 90], piercing: true } } });
  const events = onBoth(game, 40, (world) => {
    const random = new Random(2);
    for (let i = 0; i < 300; i++) world.spawn('wall', random.next() * 512, 50 + random.next() * 250);
    for (const speed of [10, 12]) world.spawn('dart', 256, 400, { speed });
  });
  const counts = new Map();
  for (const { id } of only(events, 'hit')) counts.set(id, (counts.get(id) ?? 0) + 1);
  expect([...counts.values()]).toEqual(Array(300).fill(2));
});

test('each tell reaches those that are in the group at that moment, once', () => {
  const become = (kind) => ({ op: 'become', kind });
  const state = { heard: 0 };
  const shot = { faction: 'enemy-shot', hit: [], state };
  const kinds = {
    crier: { ...shot, run: [tell('bee')] },
    bee: shot,
    grub: { ...shot, run: [become('bee')] },
    drone: { ...shot, run: [become('bee'), tell('bee'), become('drone'), tell('bee'), become('bee')] },
  };
  const world = worldOf({ kinds });
  const order = ['bee', 'crier', 'grub', 'crier', 'drone', 'crier'];
  const objects = order.map((kind) => world.spawn(kind, 9, 9));
  play(world, 2);
  expect(objects.map((object) => object.get('heard'))).toEqual([5, 0, 4, 0, 2, 0]);
});

test.each([3, 40])('%i tellers are heard in order, and each that replaces ends all before it', (count) => {
  const heard = (replacer, self) => {
    const say = [remember, { op: 'tell', group: 'gun', run: [change('speed', 1, { over: 9 }), show(['local', 'x'])] }];
    const hush = { op: 'tell', group: 'gun', replace: true, run: [show(-1), wait(1), show(-2)] };
    const dart = { hit: [], run: [when(['==', 'x', replacer], hush), ...say] };
    const gun = { run: [wait(1), when(self, hush), forever(show(-3), wait(1))] };
    const world = worldOf({ kinds: { dart, gun } });
    world.spawn('gun', 9, 9);
    for (let x = 0; x < count; x++) world.spawn('dart', x, 99);
    return shown(play(world, 3));
  };
  const from = (first) => Array.from({ length: count - first }, (_, i) => first + i);
  expect(heard(-1, 0)).toEqual([-3, ...from(0), -3]);
  expect(heard(count - 2, 0)).toEqual([-1, ...from(count - 2), -2]);
  expect(heard(-1, 1)).toEqual([-1, -2]);
});

const CROWDS = {
  'homing shots': { dart: { hit: [], run: [{ op: 'home', turn: 5 }] } },
  'shots that read their distance': { dart: { hit: [], run: [forever(set('self', 'far', 'distance'), wait(1))] } },
  'shots that tell one object': { dart: { hit: [], run: [forever(tell('ship'), wait(1))] } },
};

test.each(Object.entries(CROWDS))(
  'the work of %s grows as their number does, and is the same after a restore',
  (_, kinds) => {
    for (const place of Object.values(LAYOUTS)) {
      const workOf = (count) => {
        const world = worldOf({ kinds: { ...kinds, ship: { state: { heard: 0 } } } }, { invincible: true });
        const random = new Random(1);
        for (let i = 0; i < count; i++) {
          world.spawn('wall', ...place(random));
          world.spawn('dart', random.next() * 512, random.next() * 512);
        }
        world.step();
        const start = world.snapshot();
        const [first, again] = [0, 1].map(() => {
          world.restore(start);
          const before = world.sim.workDone;
          world.step();
          return world.sim.workDone - before;
        });
        expect(again).toBe(first);
        return first;
      };
      expect(workOf(2000) / workOf(200)).toBeLessThan(16);
    }
  },
);
