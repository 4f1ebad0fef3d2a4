import { World, type Definition, type WorldOptions } from 'hantei';
import { expect, test } from 'vitest';
import kasuri from '../../games/kasuri/index.ts';
import { DIFFICULTIES, PHASES } from './cast.ts';

// The likely ones, of the 2,700 that `hantei check` tries: corners and edges, and over, beside and under the boss.
const RIM = [18, 192, 366].flatMap((x) => [18, 256, 494].map((y) => [x, y]));
const NEAR_BOSS = [
  [192, 72],
  [160, 80],
  [224, 80],
  [140, 110],
  [244, 110],
  [168, 144],
  [216, 144],
  [192, 150],
  [192, 190],
];
const PLACES = [...RIM, ...NEAR_BOSS];

function safeSpots(game: Definition, options: WorldOptions) {
  const world = new World(game, options);
  const start = world.snapshot();
  return PLACES.filter(([x, y]) => {
    world.restore(start);
    world.player!.teleport(x, y);
    while (world.outcome === 'playing' && !world.status.struck) world.step();
    return !world.status.struck;
  });
}

test.each(PHASES)('%s hits a crane that stands still, on every difficulty', (phase) => {
  for (const difficulty of DIFFICULTIES) expect(safeSpots(kasuri, { phase, difficulty }), difficulty).toEqual([]);
});

test('the same trial finds the safe spots of a boss that holds its fire', () => {
  const shy = { ...kasuri, holdFire: { within: 600 } };
  expect(safeSpots(shy, { phase: 'halo' })).toEqual(expect.arrayContaining([[18, 494]]));
});
