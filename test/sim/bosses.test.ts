import { describe, expect, test } from 'vitest';
import { change, cue, cues, fire, forever, hits, only, play, running, wait, worldOf } from './setup.ts';

describe('phases', () => {
  const phases = [
    {
      name: 'First',
      life: 2,
      bonus: 1000,
      cancelScore: 1,
      run: [fire('orb', { ways: 4, speed: 0 }), forever(cue('a'), wait(10))],
    },
    { name: 'Second', life: 5, timeout: 20, shield: 3, bonus: 500, run: [cue('b')], onEnd: [cue('drop')] },
  ];
  const fight = (options = {}) => {
    const kinds = { boss: { faction: 'enemy', size: [40, 40], score: 7, phases } };
    const world = worldOf({ kinds, commands: [{ tick: 0, kind: 'boss', x: 100, y: 100 }] }, options);
    play(world, 2);
    return world;
  };
  const shoot = (world, times) => Array.from({ length: times }, () => world.spawn('dart', 100, 100));

  test("when a phase's life runs out its threads stop, its shots become score, and the next begins whole", () => {
    const world = fight();
    shoot(world, 2);
    expect(cues(play(world, 15))).toEqual(['3 b']);
    expect([world.score, world.bullets]).toEqual([1004, 0]);
    expect(world.boss).toMatchObject({ phaseIndex: 1, life: 5, phaseTick: 14, bonus: true });
  });

  test('a hit on the player loses the bonus', () => {
    const world = fight();
    world.spawn('orb', 256, 448);
    shoot(world, 2);
    expect(only(play(world, 1), 'phase-end')).toMatchObject([{ name: 'First', value: 0 }]);
  });

  test('a phase can be played alone, is shielded at first, and times out with no bonus', () => {
    const world = fight({ phase: 'Second' });
    shoot(world, 1);
    play(world, 2);
    shoot(world, 1);
    play(world, 1);
    expect(world.boss.life).toBe(4);
    expect(cues(play(world, 30))).toEqual(['20 drop']);
    expect([world.score, world.boss, world.outcome]).toEqual([7, null, 'cleared']);
  });
});

describe('lasers', () => {
  const kinds = {
    ship: { life: 99 },
    beam: { faction: 'enemy-shot', laser: { length: 400, width: 6, warning: 5, duration: 3 } },
    snake: { faction: 'enemy-shot', trail: { ticks: 10, width: 6 } },
  };

  test('a laser warns, burns without being spent, and goes', () => {
    const { world } = running([fire('beam', { speed: 0 })], { kinds });
    expect(hits(play(world, 20))).toEqual(['5 beam>ship', '6 beam>ship', '7 beam>ship']);
    expect(world.bullets).toBe(0);
  });

  test('a laser that shapesTurn across the ship in one tick hits it', () => {
    const { world } = running([fire('beam', { speed: 0, direction: 150, run: [wait(5), change('direction', 210)] })], {
      kinds,
    });
    expect(hits(play(world, 20))).toEqual(['6 beam>ship']);
  });

  test('a curved laser hurts along its whole body, and lasts until its tail has left', () => {
    const world = worldOf({ kinds });
    const snake = world.spawn('snake', 200, 448, { vx: 20 });
    expect(hits(play(world, 16)).map((hit) => parseInt(hit))).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
    play(world, 10);
    expect([snake.x, snake.alive]).toEqual([720, true]);
    play(world, 2);
    expect(snake.alive).toBe(false);
  });

  test('a cancel circle larger than the field clears newborn lasers too', () => {
    const { world } = running([fire('beam', { ways: 5 }), fire('snake', { ways: 5 }), { op: 'cancel', radius: 5000 }], {
      kinds,
    });
    play(world, 20);
    expect([world.fired, world.bullets, world.status.hits]).toEqual([10, 0, 0]);
  });
});

test('a cancel takes only the shots in its circle, and of a great many reports a sample', () => {
  const { world } = running([fire('orb', { ways: 5000, speed: 0 }), fire('orb', { ways: 3, speed: 0, distance: 90 })]);
  world.step();
  expect(world.cancelShots({ x: 256, y: 128, radius: 50, score: 2 })).toBe(5000);
  expect([world.bullets, world.score]).toEqual([3, 10_000]);
  expect(only([...world.events], 'cancel')).toHaveLength(250);
});
