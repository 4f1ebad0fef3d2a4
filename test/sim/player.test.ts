import { Button, stick } from 'hantei';
import { describe, expect, test } from 'vitest';
import { cue, cues, fire, hits, only, play, running, wait, worldOf } from './setup.ts';

describe('flying', () => {
  const travel = (input, player = {}) => {
    const world = worldOf({ player });
    play(world, 10, input);
    return Math.hypot(world.player.x - 256, world.player.y - 448);
  };

  test('diagonals, and a stick on top of keys, are no faster', () => {
    for (const input of [Button.up, Button.up | Button.left, stick(1, -1), Button.left | stick(-1, 0)]) {
      expect(travel(input)).toBeCloseTo(40, 9);
    }
  });

  test('opposite keys cancel, a stick can be gentle, and focus is slow', () => {
    expect(travel(Button.left | Button.right)).toBe(0);
    expect(travel(stick(-0.5, 0))).toBeCloseTo(20, 0);
    expect(travel(Button.up | Button.focus, { focusSpeed: 1.5 })).toBe(15);
  });

  test('the ship stays on the field', () => {
    const world = worldOf();
    play(world, 300, Button.left | Button.down);
    expect([world.player.x, world.player.y]).toEqual([2, 510]);
  });
});

describe('weapons', () => {
  const weapon = (name) => [cue(name), wait(5)];
  const weapons = [{ power: 2, run: weapon('strong'), focused: weapon('narrow') }, { run: weapon('weak') }];

  test('tapping fires no faster than holding', () => {
    const world = worldOf({ player: { weapons } });
    const events = Array.from({ length: 12 }, (_, i) => play(world, 1, i % 2 ? 0 : Button.fire)).flat();
    expect(cues(events)).toEqual(['0 weak', '6 weak']);
  });

  test('power and focus choose the weapon', () => {
    const first = (power, input) => cues(play(worldOf({ player: { weapons } }, { power }), 1, Button.fire | input));
    expect([first(1, Button.focus), first(2, 0), first(9, Button.focus)].flat()).toEqual([
      '0 weak',
      '0 strong',
      '0 narrow',
    ]);
  });

  test("a homing shot finds the nearest enemy, and a sideways ship's shots fly sideways", () => {
    const player = { weapons: [{ run: [fire('dart', { speed: 6, run: [{ op: 'home', turn: 15 }] }), wait(999)] }] };
    const world = worldOf({ player, kinds: { ship: { direction: 90 } } });
    const [far, near] = [world.spawn('wall', 400, 20), world.spawn('wall', 100, 300)];
    play(world, 1, Button.fire);
    expect(world.objects('player-shot')[0].vx).toBe(6);
    play(world, 90);
    expect([far.alive, near.alive]).toEqual([true, false]);
  });
});

test('a bullet grazes once however long it stays near, even a fast one, and one that hits does not', () => {
  const world = worldOf({ player: { graze: { radius: 20, score: 5, run: [cue('whoosh')] } } });
  world.spawn('orb', 270, 400, { vy: 1 });
  world.spawn('orb', 240, 400, { vy: 100 });
  world.spawn('orb', 256, 400, { vy: 100 });
  world.spawn('orb', 279, 400, { vy: 1 });
  expect(cues(play(world, 90))).toHaveLength(2);
  expect([world.status.grazes, world.score, world.status.hits]).toEqual([2, 10, 1]);
});

describe('bombs', () => {
  const bomb = { count: 2, grace: 6, mercy: 30, run: [{ op: 'cancel', score: 7 }] };
  const struck = (options = {}) => {
    const world = worldOf({ player: { bomb: { ...bomb, ...options } } });
    world.spawn('orb', 256, 448);
    return world;
  };

  test('a bomb in the last tick of grace undoes the hit', () => {
    const world = struck();
    play(world, 6);
    expect(world.status.struck).toBe(true);
    play(world, 9, Button.bomb);
    expect([world.player.life, world.status.hits, world.status.bombs]).toEqual([3, 0, 1]);
  });

  test('without one the hit lands when the grace ends, and at once if no bomb is left', () => {
    expect(hits(play(struck(), 9))).toEqual(['0 ship>orb', '6 orb>ship']);
    expect(hits(play(struck({ count: 0 }), 9))).toEqual(['0 orb>ship', '0 ship>orb']);
  });

  test('holding the button uses one bomb, which cancels shots into score', () => {
    const world = worldOf({ player: { bomb } });
    for (let i = 0; i < 3; i++) world.spawn('orb', 9, 9);
    play(world, 200, Button.bomb);
    expect([world.status.bombs, world.bullets, world.score]).toEqual([1, 0, 21]);
  });
});

test('a lost ship is away, then returns at its first place with mercy, touching nothing on the way', () => {
  const player = { mercy: 20, maxPower: 5, respawn: { delay: 10, powerLoss: 2 } };
  const world = worldOf({ player }, { power: 3 });
  play(world, 20, Button.up);
  world.spawn('orb', 256, 368);
  world.spawn('orb', 256, 400);
  play(world, 11, Button.left);
  expect([world.status.away, world.player.hitShapes(), world.status.power]).toEqual([true, [], 1]);
  expect(only(play(world, 1), 'respawn')).toMatchObject([{ tick: 31, x: 256, y: 448 }]);
  expect([world.status.mercy, world.player.life]).toEqual([20, 2]);
});

test('each score in the list gives one extra life', () => {
  const world = worldOf({ player: { extraLives: [100, 200, 900] } });
  world.score = 250;
  expect(only(play(world, 5), 'extra-life')).toHaveLength(2);
  expect(world.player.life).toBe(5);
});

describe('items', () => {
  const kinds = { gem: { item: { power: 1, bombs: 1 }, size: [8, 8], score: 50 } };
  const player = { maxPower: 1, attract: { radius: 40, speed: 8, line: 400 } };

  test('an enemy drops them, those nearby fly to the ship, and power has a ceiling', () => {
    const world = worldOf({ player, kinds: { ...kinds, wall: { onDestroy: [fire('gem', { ways: 2 })] } } });
    world.spawn('wall', 256, 420).destroy();
    const far = world.spawn('gem', 256, 300);
    play(world, 9);
    expect([world.score, world.status.power, world.status.bombs, far.y]).toEqual([110, 1, 2, 300]);
  });

  test("an item's last pattern runs when it is collected", () => {
    const world = worldOf({
      kinds: { gem: { ...kinds.gem, onDestroy: [{ op: 'score', points: ['*', 'power', 9] }] } },
      player,
    });
    world.spawn('gem', 256, 448);
    play(world, 2);
    expect(world.score).toBe(59);
  });

  test('past the collection line all are attracted, and stay so', () => {
    const world = worldOf({ player, kinds });
    world.spawn('gem', 9, 9);
    play(world, 13, Button.up);
    expect(only(play(world, 90, Button.down), 'collect')).toHaveLength(1);
  });
});

test('enemies hold fire off the field and at point-blank range', () => {
  const fired = (y) => {
    const { world, gun } = running([fire('orb')], { holdFire: { outside: true, within: 50 } });
    gun.teleport(256, y);
    return (world.step(), world.fired);
  };
  expect([-1, 0, 398, 399].map(fired)).toEqual([0, 1, 1, 0]);
});
