import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { Button, World } from 'hantei';
import { loadGame } from 'hantei/node';

const game = await loadGame(fileURLToPath(new URL('..', import.meta.url)));

/** Holds fire for five minutes at most. */
function play(options) {
  const world = new World(game, options);
  let metBoss = false;
  while (world.outcome === 'playing' && world.tick < 5 * 60 * 60) {
    world.step(Button.fire);
    metBoss ||= world.boss !== null;
  }
  return { world, metBoss };
}

test('a ship that cannot be hurt meets the boss and clears the game', () => {
  const { world, metBoss } = play({ invincible: true });
  assert.ok(metBoss);
  assert.equal(world.outcome, 'cleared');
  assert.ok(world.score > 0);
});

test('the same seed and the same inputs give the same run', () => {
  assert.equal(play({ seed: 7 }).world.hash(), play({ seed: 7 }).world.hash());
});
