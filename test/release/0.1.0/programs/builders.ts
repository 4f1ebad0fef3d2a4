// A game that uses every builder, in the manner of Kasuri: a ship with weapons and a bomb, waves, and a boss.
import * as h from 'hantei';

const dart = h.shot({ size: [4, 12], speed: 9, look: { color: '#8cf' } });
const seeker = h.shot({ hit: h.circle(3), speed: 6, piercing: true, run: h.home(6, { over: 40 }) });
const seed = h.bullet({ hit: h.circle(3, { offset: [0, 1] }) });
const needle = h.bullet({ hit: h.capsule(12, 2), turns: true, edge: 'remove' });
const beam = h.bullet({ laser: { length: 200, width: 6, warning: 10, duration: 20 } });
const snake = h.bullet({ trail: { ticks: 12, width: 4 }, run: h.curve(1, { over: 30 }) });
const gem = h.item({ size: [10, 10], speed: 2, score: 25, gives: { power: 1 } });

const heat: h.Variable = h.variable('heat');
const bells = h.variable('bells', 'game');
const chime: h.HookCall = h.hook('chime', (_self, world, by) => world.set('bells', world.get('bells') + by));

const burst = h.pattern({
  name: 'burst',
  params: { ways: 4, pace: 1.5 },
  run: ({ ways, pace }) => h.ring(ways, seed, { direction: h.random(0, 90), speed: pace }),
});

const sums = (i: h.Value): h.Amount[] => [
  i.plus(2).minus(1).times(3).dividedBy(2).mod(5),
  i.minus(3).abs().sqrt().round().clamp(1, 2),
  i.times(40).sin().plus(i.cos()).floor(),
  i.is(1).or(i.below(1)).and(i.atMost(2).not().not()).plus(i.above(0)).plus(i.atLeast(2)),
  i.pick(5, 6, 7),
  h.my.x.plus(h.my.y).plus(h.my.life).plus(h.my.age).plus(h.my.side).plus(h.my.speed),
  h.my.direction.plus(h.my.rotation).plus(h.target.x).plus(h.target.y).plus(h.target.distance),
  h.now.tick.plus(h.now.rank).plus(h.now.difficulty).plus(h.now.power).plus(h.now.focus).plus(h.now.enemies),
];

const swallow = h.enemy({
  size: [20, 16],
  life: 2,
  score: 100,
  speed: 2,
  state: { heat: 0 },
  onHit: heat.add(1),
  onDestroy: h.fire(gem, { direction: 180 }),
  run: [
    h.speed(0.5, { over: 30, ease: 'out' }),
    h.repeat(3, (i) => [sums(i).map((direction) => h.fire(seed, { direction, speed: h.byRank(2, 3) })), h.wait(9)]),
    h.when(heat.above(0), h.turn(40, { over: 10 }), h.face(h.toward(0, 0))),
    h.accelerate(0.05, { over: 40 }),
    h.change('driftX', 0.5),
  ],
});

const mine = h.enemy({ hit: h.box(12, 12, { angle: 45 }), run: [h.wait(20), burst({ ways: 6 }), h.destroy()] });

const weave: h.PhaseSpec = h.phase({
  name: 'weave',
  life: 30,
  timeout: h.seconds(4),
  cancelScore: 1,
  run: [
    h.moveTo(150, 80, { over: 20, via: [[100, 40]] }),
    h.start(h.spiral(2, needle, { turn: 17, every: 6, speed: 2, tag: 'thread' }), { name: 'loom' }),
    h.wait(50),
    h.stop('loom'),
    h.tell('thread', [h.become(seed), h.face(h.aim()), h.wait(20), h.vanish()], { replace: true }),
    h.forever([h.fan(h.byDifficulty(3, 5), snake, { direction: h.aim(), arc: 70, speed: 2 }), h.wait(30)]),
  ],
  onEnd: [h.addScore(5), h.cue('woven')],
});

const dye = h.phase({
  name: 'dye',
  life: 500,
  timeout: 150,
  shield: 10,
  run: [
    bells.set(1),
    h.setRank(0.75),
    h.parallel(h.moveBy(-40, 10, { over: 30 }), h.fire(beam, { direction: h.ahead(20), attached: true })),
    h.race(h.waitUntil(h.my.age.above(9999)), h.every(10, [burst(), chime(2)], { times: 3 })),
    h.remember(h.aim(), (angle) => h.stack(3, needle, { direction: angle, speed: 2, speedStep: 0.5 })),
    h.fire(seed, { direction: h.last.direction.plus(10), speed: h.last.speed, offset: [4, 0], distance: 8 }),
  ],
});

const weaver = h.enemy({ hit: h.circle(20), score: 2000, phases: [weave, dye] });
const flock = h.wave({ count: 3, every: 15 }, (i) => h.spawn(swallow, 60 + 30 * i, 0, { direction: 170 }));

const spec: h.GameSpec = {
  id: 'loom',
  version: '1',
  title: 'Loom',
  field: [300, 360],
  state: { bells: 0 },
  difficulties: [{ name: 'easy', rank: 0.2 }, { name: 'hard' }],
  player: {
    kind: h.ship({ size: [20, 20], hit: h.circle(2), life: 99 }),
    x: 150,
    y: 320,
    focusSpeed: 1.5,
    mercy: 30,
    maxPower: 3,
    weapons: [
      { run: [h.fire(dart), h.wait(5)] },
      { power: 1, run: [h.fan(3, dart, { arc: 20 }), h.wait(5)], focused: [h.fire(seeker), h.wait(7)] },
    ],
    graze: { radius: 18, score: 2 },
    bomb: { count: 2, mercy: 40, run: h.cancelShots({ score: 1 }) },
    attract: { radius: 120 },
    extraLives: [400],
  },
  kinds: { swallow, mine, weaver, gem },
  stages: [
    h.stage({
      name: 'river',
      bonus: 300,
      rest: 10,
      commands: [
        h.together(flock, h.mirrored(flock)),
        h.formation(mine, 150, 60, { shape: 'wedge', count: 3, spacing: 30 }),
        h.waitClear(),
        h.cue('calm'),
      ],
    }),
    { commands: [h.wait(10), h.spawn(weaver, 150, 0)] },
  ],
  look: {
    kinds: { swallow: { draw: [{ path: 'M0 -8L10 8L-10 8Z', fill: '#fff', glow: 3 }], bank: 10 } },
    stages: [
      {
        name: { en: 'River', ja: '川' },
        scenery: { sky: ['#001', '#024'], planes: [{ draw: [{ circle: 2 }], scatter: { count: 9 } }] },
        music: { tempo: 120, voices: [{ instrument: 'bell', notes: 'C4 E4 G4' }] },
      },
    ],
    effects: { 'cue:woven': { shake: 2, particles: [{ shape: 'ring', count: 1 }] } },
    sounds: { hit: { tones: [{ wave: 'square', pitch: [440, 220], seconds: 0.1 }] } },
    gauges: [{ variable: 'bells', label: 'Bells' }],
    theme: { accent: '#fc5' },
  },
  shell: { credit: 'A sample' },
};

const game: h.Game = h.defineGame(spec);
h.validate(game);
console.log(Object.keys(game.kinds).length, game.kinds.weaver.phases?.[1].name, game.look?.theme?.accent);

for (const options of [{ seed: 3 }, { difficulty: 'hard', kernel: 'js', power: 1 }] satisfies h.WorldOptions[]) {
  const world = new h.World(game, options);
  while (world.outcome === 'playing' && world.tick < 3000) {
    const { tick } = world;
    const bomb = tick === 60 ? h.Button.bomb : 0;
    world.step(h.Button.fire | bomb | (tick % 90 < 30 ? h.Button.focus : 0) | h.stick(h.sinDeg(tick * 3) / 2, 0));
    for (const { type, name } of world.events)
      if (type === 'phase' || type === 'cue') console.log(tick, type, name, world.boss?.phaseIndex, world.hash());
  }
  const { power, bombs, grazes, hits } = world.status;
  console.log(world.outcome, world.tick, world.score, world.fired, power, bombs, grazes, hits, world.get('bells'));
  console.log(world.stage.index, world.rank, world.hash());
}

const alone = new h.World(h.arena(burst({ pace: 2 }), { field: [100, 100] }), { fixedRandom: 0.5, target: [0, 0] });
for (let tick = 0; tick < 3; tick++) alone.step();
console.log(
  alone
    .objects('enemy-shot')
    .map(({ direction }) => direction)
    .join(),
);
