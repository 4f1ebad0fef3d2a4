import { readFileSync } from 'node:fs';
import * as engine from 'hantei';
import { expect, onTestFinished, test, vi } from 'vitest';
import { featureFlags } from '../../src/cli/build/feature-flags.ts';
import { featuresOf } from '../../src/sim/base/feature-marks.ts';

const KINDS = {
  ship: { faction: 'player', size: [4, 4], life: 2 },
  orb: { faction: 'enemy-shot', size: [6, 6] },
};
const PLAYER = { kind: 'ship', x: 100, y: 150 };
const RAIN = {
  op: 'repeat',
  run: [
    { op: 'fire', kind: 'orb', speed: 4 },
    { op: 'wait', ticks: 9 },
  ],
};

/** A rock that rains on the ship, with more of the rock's fields, the stage's and the game's. */
const gameWith = (rock: object = {}, stage: object = {}, game: object = {}) =>
  ({
    field: [200, 200],
    player: PLAYER,
    kinds: { ...KINDS, rock: { faction: 'enemy', size: [8, 8], run: [RAIN], ...rock } },
    stages: [{ commands: [{ tick: 0, kind: 'rock', x: 100, y: 50 }], ...stage }],
    ...game,
  }) as engine.Game;
const running = (step: object) => gameWith({ run: [step, RAIN] });
const withShip = (fields: object) => gameWith({}, {}, { player: { ...PLAYER, ...fields } });
const scoring = (points: unknown) => ({ op: 'score', points });
const commanding = (command: object) => gameWith({}, { commands: [{ tick: 0, kind: 'rock', x: 100, y: 50 }, command] });

const needsOf = (game: object) => [...featuresOf(game)].flatMap(([name, isNeeded]) => (isNeeded ? name : []));

/** The engine as it is in this game's build. Its flags are global names, which only a bundler would define. */
async function builtFor(game: engine.Game) {
  for (const [name, value] of Object.entries(featureFlags(game, false))) vi.stubGlobal(name, value === 'true');
  onTestFinished(() => void vi.unstubAllGlobals());
  vi.resetModules();
  return import('hantei');
}

function hashAfter({ World }: typeof engine, game: engine.Game) {
  const world = new World(game);
  while (world.tick < 200) world.step();
  return world.hash();
}

const GAMES: [what: string, needs: string[], game: engine.Game][] = [
  ['nothing new', [], gameWith()],
  ['a button of its own', ['controls'], gameWith({}, {}, { controls: { buttons: ['swap'] } })],
  ['a line in a table', ['dialogue'], commanding({ tick: 30, command: 'say', params: { text: 'Hi', ticks: 20 } })],
  ['continues', ['flow'], gameWith({}, {}, { player: { ...PLAYER, continues: 1 } })],
  ['a checkpoint', ['flow'], commanding({ tick: 9, command: 'checkpoint' })],
  ['a laser', ['lasers'], gameWith({ laser: { length: 200, width: 8, warning: 9 } })],
  ['a curved laser', ['lasers'], gameWith({ trail: { ticks: 30, width: 8 }, speed: 1 })],
  ['parts', ['parts'], gameWith({ parts: [{ kind: 'orb', offset: [9, 0] }] })],
  ['a shot that follows', ['parts'], running({ op: 'fire', kind: 'orb', follow: 9 })],
  [
    'a polygon',
    ['polygons'],
    gameWith({
      hit: [
        {
          shape: 'polygon',
          points: [
            [0, 0],
            [9, 0],
            [0, 9],
          ],
        },
      ],
    }),
  ],
  ['a count', ['queries'], running(scoring(['count', 'player']))],
  ['a tell', ['queries'], running({ op: 'tell', group: 'rock', run: [scoring(5)] })],
  ['a tell within a radius', ['queries'], running({ op: 'tell', group: 'orb', radius: 9, run: [] })],
  ['a search', ['queries', 'reactions'], running({ op: 'find', group: 'player' })],
  ['a reaction to an event', ['reactions'], gameWith({}, {}, { on: { hit: [scoring(5)] } })],
  ["a stage's run", ['reactions'], gameWith({}, { run: [scoring(5)] })],
  ['an array', ['arrays'], gameWith({ state: { bar: [1, 2] }, run: [scoring(['self', 'bar', 1])] })],
  ['ships', ['ships'], gameWith({}, {}, { ships: { swift: { x: 30 } } })],
  ['a boss', ['bosses'], gameWith({ phases: [{ name: 'one', life: 9, timeout: 50, run: [RAIN] }] })],
  ['a bomb', ['bombs'], withShip({ bomb: { count: 1, grace: 5, run: [scoring(5)] } })],
  ['grazing', ['grazing'], withShip({ graze: { radius: 20 } })],
  ['an item', ['items'], gameWith({ faction: undefined, item: { life: 1 }, speed: 2 })],
  ['a rock that bounces', ['edges'], gameWith({ edge: 'bounce', speed: 5, direction: 90 })],
  ['a rock that wraps', ['edges'], gameWith({ sides: { right: 'wrap' }, speed: 5, direction: 90 })],
  ['a move', ['moves'], running({ op: 'move', x: 9, y: 9, over: 20 })],
  [
    'a call',
    ['subpatterns'],
    gameWith({ run: [{ op: 'call', pattern: 'p' }] }, {}, { patterns: { p: { run: [RAIN] } } }),
  ],
  ['branches', ['subpatterns'], running({ op: 'parallel', branches: [[RAIN], [scoring(5)]] })],
  ['a second thread', ['subpatterns'], running({ op: 'start', run: [RAIN] })],
  ['a scale', ['changes', 'styles'], running({ op: 'change', property: 'scale', to: 30 })],
  ['an enemy that homes', ['changes'], running({ op: 'home', turn: 3 })],
  ['a piercing shot', ['piercing'], gameWith({ faction: 'enemy-shot', piercing: true, speed: 2 })],
  [
    'a weapon that aims',
    ['seeking'],
    withShip({ weapons: [{ run: [{ op: 'fire', kind: 'orb', direction: 'aim' }] }] }),
  ],
  ['an aim that is handed on', ['seeking'], running({ op: 'fire', kind: 'orb', run: [scoring('aim')] })],
];

test.each(GAMES)(
  'a game with %s keeps %j in its build, and plays there as it does anywhere',
  async (_, needs, game) => {
    expect(needsOf(game)).toEqual(needs);
    expect(hashAfter(await builtFor(game), game)).toBe(hashAfter(engine, game));
  },
);

test('a build refuses data that needs a part which it leaves out, and names the part', async () => {
  const { World } = await builtFor(gameWith());
  for (const [, [part], game] of GAMES.slice(1)) expect(() => new World(game)).toThrow(`this needs ${part}, which`);
  expect(() => new World(running({ op: 'hook', name: 'dive' }))).toThrow('this needs hooks, which');
});

test('hooks keep all that they could call, and a look keeps nothing of the rules', () => {
  const all = [...featuresOf({}).keys()];
  expect(needsOf(gameWith({}, {}, { hooks: {} }))).toEqual(
    all.filter((name) => name !== 'scripts' && name !== 'ground'),
  );
  expect(needsOf(gameWith({}, {}, { look: { kinds: { rock: { scale: 2, parts: [] } } } }))).toEqual([]);
});

test('a build keeps the quick way to draw crowds, unless all shots come few and slowly', () => {
  const fire = { op: 'fire', kind: 'orb', ways: 9 };
  const keeps = (game: engine.Game) => featureFlags(game, false).HANTEI_CROWDS;
  expect([gameWith(), running(fire)].map(keeps)).toEqual(['false', 'false']);
  const crowded = [
    running({ ...fire, ways: 40 }),
    running({ ...fire, stack: ['*', 'rank', 9] }),
    running({ op: 'repeat', times: 500, run: [fire] }),
    running({ op: 'repeat', run: [fire, { op: 'wait', ticks: 1 }] }),
    gameWith({}, {}, { hooks: {} }),
  ];
  expect(crowded.map(keeps)).toEqual(crowded.map(() => 'true'));
});

test('a build chooses every flag that there is', () => {
  const source = ['src/sim/base/features.ts', 'src/web/features.ts'].map((file) => readFileSync(file, 'utf8')).join();
  expect(new Set(Object.keys(featureFlags(gameWith(), false)))).toEqual(new Set(source.match(/HANTEI_\w+/g)));
});
