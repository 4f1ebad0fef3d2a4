// A world has one player, but the simulation beneath it keeps a list, and must treat each alike.
import { Button } from 'hantei';
import { expect, test } from 'vitest';
import { Placement } from '../../src/sim/compile/placement.ts';
import { Validator } from '../../src/sim/compile/validator.ts';
import { rulesOf } from '../../src/sim/compile/rules.ts';
import { place } from '../../src/sim/objects/spawn.ts';
import { Sim } from '../../src/sim/play/sim.ts';
import { begin, tick } from '../../src/sim/tick.ts';
import { fire, gameOf, only } from './setup.ts';

/** Two ships that have flown apart, to x = 216 and x = 296. */
function twoShips(changes, kernel) {
  const sim = new Sim(rulesOf(gameOf(changes)), { kernel }, { hitTest: () => true }, 2);
  const step = (ticks, ...inputs) =>
    Array.from({ length: ticks }).flatMap(() => {
      sim.players.forEach((player, i) => (player.input = inputs[i] ?? 0));
      tick(sim);
      return [...sim.events];
    });
  const { code } = sim.rules;
  const spawn = (kind, x, y) => place(sim, new Placement(code.kinds.get(kind), x, y, {}, code, new Validator('')));
  begin(sim, {});
  step(10, Button.left, Button.right);
  return { sim, step, spawn };
}

test.each(['simd', 'js'])('each ship has its own input, hits, grazes and items with the %s kernel', (kernel) => {
  const kinds = { gem: { item: { power: 1 }, size: [4, 4] } };
  const { sim, step, spawn } = twoShips({ kinds, player: { maxPower: 9, graze: { radius: 10 } } }, kernel);
  expect(sim.players.map(({ slot }) => sim.ships.x[slot])).toEqual([216, 296]);
  spawn('orb', 296, 448);
  spawn('orb', 208, 448);
  spawn('gem', 296, 448);
  step(2);
  expect(sim.players).toMatchObject([
    { hits: 0, grazes: 1, power: 0 },
    { hits: 1, grazes: 0, power: 1 },
  ]);
});

test('enemies aim at the nearest ship, and the run goes on until the last is lost', () => {
  const { sim, step, spawn } = twoShips({
    kinds: { ship: { life: 1 }, wall: { run: [{ op: 'vanish' }] }, gun: { run: [fire('orb', { speed: 20 })] } },
  });
  spawn('gun', 216, 400);
  expect(only(step(5), 'game-over')).toEqual([]);
  expect(sim.players.map(({ hasShip }) => hasShip)).toEqual([false, true]);

  // So many enemies come and go that the table is closed up, and the second ship moves to the first slot.
  for (let i = 0; i < 30; i++) spawn('wall', 256, 9);
  step(3);
  expect(sim.players[1].slot).toBe(0);
  spawn('gun', 216, 400);
  expect(only(step(9), 'game-over')).toHaveLength(1);
});
