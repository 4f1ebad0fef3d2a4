// A game as plain data with hooks, driven through World and Entity; and the geometry and maths.
import { Button, cosDeg, directionOf, exp, HanteiError, hypot, log, pow, Random, Rect, sinDeg, World } from 'hantei';
import type { Definition, Entity, Hooks, Kind, Outcome, Pose, Program, Snapshot } from 'hantei';

const volley: Program = [
  { op: 'let', name: 'gap', value: ['*', 2, 5] },
  {
    op: 'repeat',
    times: 4,
    run: [
      { op: 'fire', kind: 'orb', direction: ['+', 'aim', 3], speed: 3 },
      { op: 'hook', name: 'count', args: [2] },
      { op: 'wait', ticks: ['local', 'gap'] },
    ],
  },
];
const bat: Kind = { faction: 'enemy', size: [16, 10], life: 3, score: 40, state: { flaps: 0 }, run: volley };
const hooks: Hooks = {
  actions: {
    flap(self: Entity) {
      self.moveTo(self.x + sinDeg(self.age * 9), self.y + 0.5);
      self.set('flaps', self.get('flaps') + 1);
      if (self.age === 15) self.fire('orb', { direction: self.aim(), speed: 5 });
    },
    count: (_self, world, by) => world.set('shots', world.get('shots') + by),
  },
  hitTests: { fromBelow: (self, other, world) => other.y > self.y && world.tick > 1 },
  commands: { bats: (world, { x = 0, y = 0 }) => void world.spawn('bat', x, y, { life: 3 }) },
};
const game: Definition = {
  field: [200, 200],
  state: { shots: 0 },
  limits: { bullets: 1000 },
  player: {
    kind: 'ship',
    x: 100,
    y: 180,
    weapons: [
      {
        run: [
          { op: 'fire', kind: 'bolt' },
          { op: 'wait', ticks: 8 },
        ],
      },
    ],
  },
  kinds: {
    ship: { faction: 'player', size: [8, 8], life: 20 },
    bolt: { faction: 'player-shot', size: [4, 8], speed: 7 },
    orb: { faction: 'enemy-shot', hit: { shape: 'circle', radius: 3 } },
    bat: { ...bat, behaviour: 'flap', hitTest: 'fromBelow' },
  },
  stages: [{ commands: [{ tick: 2, command: 'bats', x: 90, y: 20 }] }],
  hooks,
};

/** Stops compiling if there is ever another outcome. */
function wordFor(outcome: Outcome): string {
  switch (outcome) {
    case 'playing':
      return 'on';
    case 'cleared':
      return 'won';
    case 'over':
      return 'lost';
  }
}

const edges = ({ left, top, right, bottom }: Rect): string => [left, top, right, bottom].join();

const world = new World(game, { seed: 11 });
while (world.tick < 25) world.step();
const [enemy] = world.objects('enemy');
console.log(enemy.id, enemy.kind, enemy.faction, enemy.x, enemy.y, enemy.life, enemy.age, enemy.mirrored);
console.log(typeof enemy.params, enemy.get('flaps'), world.get('shots'), world.find(enemy.id)?.alive);
console.log(edges(enemy.spriteRect()), edges(enemy.hitRect()), enemy.hitShapes()[0].ux, enemy.hits(world.player!));

const shots = world.layers.enemyShots;
const pose: Pose = { x: 0, y: 0, angle: 0, mirrored: false, harmless: false };
console.log(shots.count, shots.slots, world.kinds[shots.kind[0]].name, shots.x[0], shots.vy[0], shots.born[0]);
console.log(shots.pose(0, 0.5, pose).y, shots.trail(0, new Float32Array(8)), world.objectAt(shots, 0).id);

const saved: Snapshot = world.snapshot();
const twin = world.fork();
while (world.outcome === 'playing' && world.tick < 600) {
  world.step(Button.fire);
  for (const { tick, type, kind, name, value } of world.events)
    if (type === 'hit' || type === 'destroy') console.log(tick, type, kind, name, value);
}
console.log(wordFor(world.outcome), world.tick, world.score, world.player?.life, world.hash());
world.restore({ tick: saved.tick, bytes: saved.bytes.slice() });
console.log(world.tick, world.hash() === twin.hash(), Object.keys(world.hashParts()).length > 0);

const guest = twin.spawn('bat', 30, 30);
guest.teleport(40, 50);
guest.direction = 90;
guest.speed = 2;
guest.vy += 1;
guest.rotation = 10;
guest.life = 9;
twin.score += 5;
twin.rank = 1;
twin.invincible = true;
twin.cue('bell');
twin.step(Button.left | Button.up);
console.log(guest.x, guest.y, guest.vx, twin.random(), twin.cancelShots({ score: 2 }), twin.bullets);
guest.destroy();
twin.objects('enemy')[0].vanish();
console.log(guest.alive, twin.score, twin.events.at(0).tick, twin.hash());

try {
  new World({ field: [10, 10], kinds: {}, player: { kind: 'nobody', x: 0, y: 0, source: 'game.ts:3' } });
} catch (error) {
  if (error instanceof HanteiError) console.log(error.name, error.source, error.reason.includes('nobody'));
}

const box = Rect.fromSprite(10, 10, 8, 4, 'top-left').inflate(2, 1).shift(1, 1).deflate(1, 0).mirrorX().mirrorY();
const other = new Rect().copy(box.clone()).set(-15, -15, 0, 0);
console.log(edges(box), box.width, box.height, box.intersects(other), box.overlaps(Rect.fromCenter(0, 0, 1, 1)));
console.log(box.contains(-12, -12), cosDeg(33), directionOf(3, -4), hypot(3, 4), pow(2, 0.3), exp(1.5), log(7));
console.log(new Random(42).next());
