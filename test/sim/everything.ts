import { change, fire, forever, gameOf, wait } from './setup.ts';

const draw = (most) => ['*', 'random', most];
const shot = (rest) => ({ faction: 'enemy-shot', hit: { shape: 'circle', radius: 3 }, ...rest });
const set = (scope, name, value) => ({ op: 'set', scope, name, value });

const storm = [
  {
    op: 'start',
    name: 'sway',
    run: [forever({ op: 'move', x: draw(400), y: draw(150), via: [[256, 0]], over: 25, ease: 'in-out' })],
  },
  {
    op: 'parallel',
    branches: [
      [forever({ op: 'call', pattern: 'burst', args: { ways: ['+', 5, draw(9)] } }, wait(7.5))],
      [forever(fire('beam', { speed: 0, attached: true, run: [change('turnRate', 0.7)] }), wait(45))],
      [
        forever(
          fire('snake', { speed: 5, run: [{ op: 'home', turn: 3, over: 40 }] }),
          fire('ball', { direction: draw(360), speed: 9 }),
          wait(33),
        ),
      ],
      [
        forever(wait(50), {
          op: 'tell',
          group: 'seed',
          replace: true,
          run: [{ op: 'become', kind: 'rice' }, change('gravityY', 0.1)],
        }),
      ],
    ],
  },
];

/** A game that uses every part of the simulation at once. */
export const everything = gameOf({
  holdFire: { outside: true, within: 20 },
  state: { heat: 0 },
  difficulties: [{ name: 'normal', rank: 0.3 }],
  player: {
    focusSpeed: 2,
    mercy: 10,
    weapons: [
      { run: [fire('dart', { ways: 3, arc: 40, speed: 12 }), wait(4)] },
      { power: 2, run: [fire('lance', { speed: 9, run: [{ op: 'home', turn: 9 }] }), wait(5)] },
    ],
    graze: { radius: 24, score: 3, run: [set('game', 'heat', ['+', ['game', 'heat'], 1])] },
    bomb: { count: 1, grace: 4, mercy: 20, run: [{ op: 'cancel', radius: 150, score: 1 }] },
    respawn: { delay: 8, powerLoss: 1 },
    extraLives: [100],
    attract: { radius: 90, line: 300 },
  },
  kinds: {
    ship: { life: 500 },
    lance: { faction: 'player-shot', hit: { shape: 'capsule', length: 12, radius: 2 }, turns: true, piercing: true },
    rice: shot({ hit: { shape: 'box', size: [3, 9] }, turns: true }),
    ball: shot({ edge: 'bounce' }),
    beam: { faction: 'enemy-shot', laser: { length: 500, width: 6, warning: 10, duration: 20 } },
    snake: { faction: 'enemy-shot', trail: { ticks: 12, width: 6 } },
    gem: { item: { power: 1 }, size: [8, 8], score: 20, speed: 3 },
    wall: {
      life: 3,
      edge: 'wrap',
      state: { beats: 1 },
      behaviour: 'beat',
      onHit: [change('spin', 4)],
      onDestroy: [fire('gem', { ways: 3 })],
    },
    boss: {
      faction: 'enemy',
      size: [60, 40],
      hit: [
        { shape: 'circle', radius: 20 },
        { shape: 'box', size: [90, 6], offset: [0, 9] },
      ],
      phases: [
        { name: 'One', life: 25, timeout: 150, bonus: 500, run: storm, onEnd: [fire('gem')] },
        { name: 'Two', life: 900, shield: 10, run: storm },
      ],
    },
  },
  patterns: {
    burst: {
      params: { ways: 4 },
      run: [
        set('thread', 'angle', ['+', ['thread', 'angle'], 13]),
        fire('orb', {
          ways: ['local', 'ways'],
          direction: ['thread', 'angle'],
          speed: 6,
          tag: 'seed',
          index: 'i',
          run: [wait(['local', 'i']), change('speed', 3, { over: 20 })],
        }),
        wait(1),
      ],
    },
  },
  commands: [
    { tick: 1, kind: 'boss', x: 256, y: 100 },
    ...[3, 20, 90, 200].map((tick) => ({ tick, kind: 'wall', x: tick, y: 330, params: { vx: 3, mirror: tick > 10 } })),
    { tick: 5, kind: 'orb', x: 50, y: -200, params: { vy: 5 } },
  ],
  hooks: {
    actions: {
      beat(self, world) {
        self.set('beats', self.get('beats') + world.random());
        self.y += (self.get('beats') % 2) - 1;
        if (self.age % 30 === 0) self.fire('orb');
      },
    },
  },
});
