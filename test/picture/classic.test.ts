import { Button, World } from 'hantei';
import { expect, test } from 'vitest';
import classic from '../../games/classic/index.ts';

function play(ticks: number, input: (world: World) => number) {
  const world = new World(classic);
  const events = [];
  for (let tick = 0; tick < ticks; tick++) {
    world.step(input(world));
    events.push(...world.events);
  }
  return { world, events };
}

test('classic spawns its six enemies by their top-left corners, and needs no hooks', () => {
  const { events } = play(1001, () => 0);
  const spawns = events.filter(({ type, kind }) => type === 'spawn' && kind === 'enemy1');
  expect(spawns.map(({ tick, x, y }) => [tick, x, y])).toEqual([
    [10, 0, 0],
    [10, 416, 0],
    [200, 128, 0],
    [500, 128, 0],
    [1000, 0, 0],
    [1000, 128, 0],
  ]);
  expect(
    play(11, () => 0)
      .world.objects('enemy')[1]
      .spriteRect(),
  ).toMatchObject({ left: 416, top: 0 });
  expect(classic.hooks).toBeUndefined();
});

test('an idle ship is lost to its third hit, and the hits are a second or more apart', () => {
  const { world, events } = play(600, () => 0);
  const ticks = events.filter(({ type, kind }) => type === 'hit' && kind === 'player').map(({ tick }) => tick);
  expect(ticks).toHaveLength(3);
  expect(Math.min(ticks[1] - ticks[0], ticks[2] - ticks[1])).toBeGreaterThanOrEqual(60);
  expect([world.player, world.outcome]).toEqual([null, 'over']);
});

test('a ship that goes after each enemy, and looks a third of a second ahead, clears the stage', () => {
  const isSafe = (world: World, move: number) => {
    const future = world.fork();
    for (let tick = 0; tick < 20; tick++) future.step(move);
    return future.status.hits === world.status.hits;
  };
  const { world } = play(1500, (world) => {
    const [target] = world.objects('enemy');
    const gap = (target ? target.x + 32 : 256) - (world.player?.x ?? 0);
    const wanted = gap < -4 ? Button.left : gap > 4 ? Button.right : 0;
    const moves = [wanted, 0, Button.left, Button.right, Button.down, Button.up];
    return (
      Button.fire | (world.layers.enemyShots.count ? (moves.find((move) => isSafe(world, move)) ?? wanted) : wanted)
    );
  });
  expect([world.score, world.outcome]).toEqual([600, 'cleared']);
});
