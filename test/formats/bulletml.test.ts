import { describe, expect, it } from 'vitest';
import { arena, borrow, World } from 'hantei';
import { readBulletML } from '../../src/formats/bulletml/index.ts';
import {
  action,
  bullet,
  direction,
  file,
  fire,
  horizontal,
  ramp,
  ref,
  repeat,
  speed,
  top,
  vertical,
  wait,
} from '../support/bulletml.ts';
import { watch } from '../support/shots.ts';

const read = (xml: string) => readBulletML(new TextEncoder().encode(xml), 'p.xml');
const run = (xml: string, ticks = 1) => watch(read(xml), ticks);
/** A reading of the emitter after each of the first ticks. */
const course = (commands: string, reading: 'speed' | 'direction' | 'vx' | 'vy', ticks: number, attributes = '') =>
  Array.from(
    { length: ticks },
    (_, i) => run(file(action('top', commands, wait(99)), attributes), i + 1).emitter[reading] + 0,
  );
/** One bullet that stands still and has these roots. */
const carrier = (...roots: string[]) => fire(speed(0), bullet(...roots));

describe('directions and speeds', () => {
  it('default to the aim and to 1', () => {
    expect(run(top(fire())).births).toMatchObject([{ tick: 0, x: 256, y: 128, direction: 180, speed: 1 }]);
  });

  it('follow their types, and directions are wrapped', () => {
    const shots = [direction(10), direction(-10, 'absolute'), direction(20, 'sequence'), direction(180, 'relative')];
    expect(run(top(...shots.map((part) => fire(part)))).directions).toEqual([190, 350, 10, 360]);
    expect(run(top(fire(speed(2)), fire(speed(3, 'sequence')), fire(speed(3, 'relative')))).speeds).toEqual([2, 5, 3]);
  });

  it("a first sequence drops its value, in a loop, behind a reference and in a bullet's own thread", () => {
    const next = fire(direction(10, 'sequence'), speed(2, 'sequence'));
    const looped = run(file(action('top', repeat(3, ref('action', 'a'))) + action('a', next)));
    expect([looped.directions, looped.speeds]).toEqual([
      [180, 190, 200],
      [1, 3, 5],
    ]);
    expect(run(top(next, carrier(action('', next))), 2).births[2]).toMatchObject({ direction: 180, speed: 1 });
  });

  it("the bullet's value wins, but as a sequence it builds on the fire's", () => {
    const given = [direction(30, 'absolute'), speed(2)];
    const xml = top(
      fire(...given, bullet(direction(5, 'relative'), speed(7))),
      fire(...given, bullet(direction(5, 'sequence'), speed(1, 'sequence'))),
    );
    expect(run(xml).births).toMatchObject([
      { direction: 185, speed: 7 },
      { direction: 35, speed: 3 },
    ]);
  });

  it('changeSpeed overwrites the remembered speed, unless it is a sequence', () => {
    const next = fire(speed(1, 'sequence'));
    expect(
      run(top(ramp('changeSpeed', 9, speed(5)), next, ramp('changeSpeed', 9, speed(5, 'sequence')), next)).speeds,
    ).toEqual([6, 7]);
  });

  it('changeDirection leaves the remembered direction alone', () => {
    const turn = ramp('changeDirection', 9, direction(90, 'absolute'));
    expect(run(top(fire(direction(5, 'absolute')), turn, fire(direction(1, 'sequence')))).directions).toEqual([5, 6]);
  });

  it('a horizontal file turns absolute directions and swaps the axes of accel', () => {
    expect(run(file(action('top', fire(direction(0, 'absolute')), fire()), ' type="horizontal"')).directions).toEqual([
      270, 180,
    ]);
    const accel = ramp('accel', 1, horizontal(2), vertical(3));
    expect([course(accel, 'vx', 2, ' type="horizontal"'), course(accel, 'vy', 2, ' type="horizontal"')]).toEqual([
      [0, 3],
      [0, -2],
    ]);
  });

  it('a direction after the bullet counts, and a second bullet goes as the first did', () => {
    const { births } = run(top(fire(speed(4), bullet(), direction(9, 'absolute'), bullet())));
    expect(births).toMatchObject([
      { direction: 9, speed: 4 },
      { direction: 9, speed: 4 },
    ]);
  });
});

describe('time', () => {
  it('a wait is truncated, carries nothing over, and does not pause unless positive', () => {
    expect(run(top(wait(0.9), wait(-5), fire(), wait(2.9), fire(), wait('2.4+$rank'), fire()), 9).ticks).toEqual([
      0, 2, 4,
    ]);
  });

  it('a repeat runs at least once, and takes in all that follows its first action', () => {
    expect(run(top(repeat(-1, action('', fire())), repeat('$rank', action('', fire())))).ticks).toEqual([0, 0]);
    expect(run(top(repeat(2.9, wait(50), action('', fire()), wait(3))), 20).ticks).toEqual([0, 3]);
  });

  it('top actions run side by side, each with its own memory', () => {
    const steps = (first: number) => [fire(direction(first, 'absolute')), wait(1), fire(direction(1, 'sequence'))];
    const xml = file(action('top', ...steps(10)) + action('stop', fire()) + action('top', ...steps(20)));
    expect(run(xml, 3).directions).toEqual([10, 20, 11, 21]);
  });

  it("a bullet's roots run a tick apart, with inline actions before references", () => {
    const xml = file(
      action('top', carrier(ref('action', 'a'), action('', fire(speed(2))))) + action('a', fire(speed(3))),
    );
    expect(run(xml, 5).births.slice(1)).toMatchObject([
      { tick: 1, speed: 2 },
      { tick: 2, speed: 3 },
    ]);
  });

  it('the tick between roots shortens the next wait, and a root that ends in a wait costs none', () => {
    expect(run(top(carrier(action(''), action(''), action('', wait(5), fire()))), 20).ticks).toEqual([0, 6]);
    expect(run(top(carrier(action('', wait(5)), action('', fire()))), 20).ticks).toEqual([0, 6]);
    expect(run(top(carrier(action('', wait(5), wait(0)), action('', fire()))), 20).ticks).toEqual([0, 7]);
  });

  it('a trailing clock backdates a ramp', () => {
    expect(run(top(carrier(action(''), action('', ramp('changeSpeed', 4, speed(4))))), 4).shots[0].speed).toBe(2);
  });

  it('the script goes on after a vanish until it would have paused', () => {
    const { births, shots } = run(top(carrier(action('', '<vanish/>', fire(), wait(1), fire()))), 9);
    expect([births.length, shots.length]).toEqual([2, 1]);
  });

  it('an action may wait and call itself for longer than calls may nest', () => {
    const world = new World(
      read(file(action('top', ref('action', 'a')) + action('a', wait(1), action('', ref('action', 'a'))))),
    );
    for (let tick = 0; tick < 30_000; tick++) world.step();
    expect(world.outcome).toBe('playing');
  });
});

describe('ramps', () => {
  it('begin in the next tick, and one with no term ends there', () => {
    expect(course(ramp('changeSpeed', 2.9, speed(4)), 'speed', 4)).toEqual([0, 2, 4, 4]);
    expect(course(ramp('changeSpeed', 0, speed(4)), 'speed', 2)).toEqual([0, 4]);
    expect(course(ramp('changeSpeed', -2, speed(1, 'sequence')), 'speed', 2)).toEqual([0, -2]);
  });

  it('turn the short way, and an exact half turn the other way round', () => {
    const turn = (value: number, type: string) =>
      course(ramp('changeDirection', 2, direction(value, type)), 'direction', 3);
    expect(turn(270, 'relative')).toEqual([180, 135, 90]);
    expect(turn(360, 'absolute')).toEqual([180, 90, 0]);
    expect(turn(0, 'absolute')).toEqual([180, 270, 360]);
    expect(turn(300, 'sequence')).toEqual([180, 480, 780]);
  });

  it('correct only one whole turn', () => {
    const wound = ramp('changeDirection', 1, direction(720, 'sequence')) + wait(1);
    expect(course(wound + ramp('changeDirection', 1, direction(180, 'absolute')), 'direction', 3)).toEqual([
      180, 900, 540,
    ]);
  });

  it('accel is absolute, relative or a sequence', () => {
    const steps = [undefined, 'relative', 'sequence'].map((type) => ramp('accel', 2, horizontal(2, type)) + wait(2));
    expect(course(steps.join(''), 'vx', 7)).toEqual([0, 1, 2, 3, 4, 6, 8]);
  });

  it('of two threads the later prevails, and the earlier goes on afterwards', () => {
    const xml = file(
      action('top1', ramp('changeSpeed', 8, speed(8))) + action('top2', ramp('changeSpeed', 2, speed(-2))),
    );
    expect([2, 3, 4].map((ticks) => run(xml, ticks).emitter.speed)).toEqual([-1, -2, 3]);
  });
});

describe('references', () => {
  it('a list of parameters replaces the old one, and a missing one is 1', () => {
    const xml = file(
      action('top', fire(speed('$3')), ref('action', 'a', 5, 6)) +
        action('a', ref('fire', 'f', '$2'), fire(speed('$1'))) +
        `<fire label="f">${speed('$1*10+$2')}<bullet/></fire>`,
    );
    expect(run(xml).speeds).toEqual([1, 61, 5]);
  });

  it("a parameter is drawn once, and a bullet's actions see it", () => {
    const xml = file(
      action('top', fire(ref('bullet', 'b', '$rand'))) +
        `<bullet label="b">${speed('$1')}${action('', fire(speed('$1')))}</bullet>`,
    );
    const { speeds } = run(xml, 2);
    expect(speeds).toEqual([speeds[0], speeds[0]]);
  });

  it('reach the last definition of a label, in a space for each sort', () => {
    const xml =
      action('top', ref('action', 'a')) +
      action('a', fire(speed(2))) +
      action('a', fire(speed(3))) +
      '<bullet label="a"/>';
    expect(run(file(xml)).speeds).toEqual([3]);
  });

  it('return from a nested definition and from a top action', () => {
    const xml =
      action('top', ref('action', 'in'), ref('action', 'top2'), fire(speed(4))) +
      action('out', action('in', fire(speed(2))), fire(speed(9))) +
      action('top2', fire(speed(3)));
    expect(run(file(xml)).speeds).toEqual([2, 3, 4, 3]);
  });

  it('one action may hold thousands of shots with drawn parameters', () => {
    const xml =
      action('top', fire(ref('bullet', 'b', '$rand')).repeat(3000)) + `<bullet label="b">${speed('$1')}</bullet>`;
    expect(new Set(run(file(xml)).speeds).size).toBe(3000);
  });
});

describe('the arena', () => {
  it('has a 4 × 4 ship, and an emitter that does not hurt it', () => {
    const world = new World(read(top(ramp('changeSpeed', 1, speed(4)), wait(200))));
    for (let tick = 0; tick < 100; tick++) world.step();
    const { x, y } = world.player!;
    expect([world.definition.field, x, y, world.player!.hitRect().width, world.status.hits]).toEqual([
      [512, 512],
      256,
      448,
      4,
      0,
    ]);
  });

  it.each([
    ['stands still', ''],
    ['comes to a stop', ramp('changeSpeed', 1, speed(1)) + wait(2) + ramp('changeSpeed', 30, speed(0))],
    ['flies off', ramp('changeSpeed', 30, speed(-3))],
  ])('is cleared when the shots are gone, with an emitter that %s', (_, commands) => {
    expect(run(top(fire(speed(5)), commands), 200).world.outcome).toBe('cleared');
  });

  it('keeps an emitter that leaves the field and comes back', () => {
    const xml = top(ramp('changeSpeed', 1, speed(-20)), wait(30), ramp('changeSpeed', 1, speed(20)), wait(31), fire());
    expect(run(xml, 70).births).toMatchObject([{ tick: 61, y: 128 }]);
  });

  it('a borrowed file fires as it does alone, and leaves its firer in place', () => {
    const game = read(
      file(action('top', repeat(3, ref('action', 'a', 4))) + action('a', carrier(action('', fire())), wait('$1'))),
    );
    const borrowed = watch(arena(borrow(game)), 30);
    expect(borrowed.ticks).toEqual(watch(game, 30).ticks);
    expect(borrowed.emitter.alive).toBe(true);
  });
});
