import { describe, expect, test } from 'vitest';
import { change, cue, cues, fire, forever, play, running, wait } from './setup.ts';

const shots = (world, property) => world.objects('enemy-shot').map((shot) => shot[property]);
const story = (run, ticks, changes = {}) => cues(play(running(run, changes).world, ticks));
const call = (pattern, args = {}) => ({ op: 'call', pattern, args });

function valueOf(expression) {
  const { world } = running([{ op: 'score', points: expression }]);
  world.step();
  return world.score;
}

/** A property of the gun after each of that many ticks. */
function trace(run, property, ticks) {
  const { world, gun } = running(run);
  return Array.from({ length: ticks }, () => (world.step(), gun[property]));
}

describe('time and order', () => {
  test('fractions of a wait are carried over, and a wait that is not positive does nothing', () => {
    expect(story([forever(cue('a'), wait(1.5), wait(0), wait(-3))], 7)).toEqual(['0 a', '1 a', '3 a', '4 a', '6 a']);
  });

  test('repeat reads its count once, truncates it, and may run no times', () => {
    const times = (n) => story([{ op: 'repeat', times: n, run: [cue('a')] }], 1).length;
    expect([2.9, 0.9, 0, -1].map(times)).toEqual([2, 0, 0, 0]);
  });

  test('parallel goes on in the tick in which its last branch ends', () => {
    const branches = [[cue('a'), wait(5), cue('c')], [cue('b'), wait(2)]]; // prettier-ignore
    expect(story([{ op: 'parallel', branches }, cue('d')], 9)).toEqual(['0 a', '0 b', '5 c', '5 d']);
  });

  test('a race stops the other branches and their own branches', () => {
    const nested = { op: 'parallel', branches: [[forever(cue('a'), wait(2))]] };
    expect(story([{ op: 'parallel', race: true, branches: [[nested], [wait(3)]] }, cue('b')], 9)).toEqual([
      '0 a',
      '2 a',
      '3 b',
    ]);
  });

  test('a started thread runs until it is stopped by name', () => {
    const run = [{ op: 'start', name: 'gun', run: [forever(cue('a'), wait(2))] }, wait(3), { op: 'stop', name: 'gun' }];
    expect(story(run, 9)).toEqual(['0 a', '2 a']);
  });

  test('until looks once a tick', () => {
    expect(story([{ op: 'until', test: ['>=', 'tick', 4] }, cue('a')], 9)).toEqual(['4 a']);
  });

  test('a pattern gets its arguments or their defaults, and returns to its caller', () => {
    const patterns = { nap: { params: { ticks: 2 }, run: [wait(['local', 'ticks'])] } };
    expect(story([call('nap'), cue('a'), call('nap', { ticks: 5 }), cue('b')], 9, { patterns })).toEqual([
      '2 a',
      '7 b',
    ]);
  });

  test('a tail call adds no depth, even inside an if', () => {
    const patterns = { again: { run: [wait(1), { op: 'if', test: 1, then: [call('again')] }] } };
    const { world } = running([call('again'), cue('never')], { patterns, limits: { depth: 3 } });
    play(world, 5);
    const { length } = world.snapshot().bytes;
    play(world, 500);
    expect(world.snapshot().bytes).toHaveLength(length);
  });
});

describe('values', () => {
  test.each([
    [['-', ['*', 2, 3], ['/', 1, 4]], 5.75],
    [['%', -1, 3], 2],
    [['+', ['<', 1, 2], ['+', ['<=', 2, 2], ['+', ['>', 1, 2], ['>=', 1, 2]]]], 2],
    [['+', ['==', 1, 1], ['*', 2, ['!=', 1, 1]]], 1],
    [['+', ['and', 2, 0], ['+', ['*', 2, ['or', 0, 5]], ['*', 4, ['not', 0]]]], 6],
    [['if', 0, ['/', 1, 0], ['neg', ['abs', -7]]], -7],
    [['+', ['floor', -1.5], ['*', 10, ['+', ['trunc', -1.5], ['*', 10, ['round', 1.5]]]]], 188],
    [['min', ['sqrt', 9], ['max', 4, 5]], 3],
    [['-', ['sin', 90], ['cos', 180]], 2],
    [['directionOf', -1, 0], 270],
    [['+', ['wrap', 720], ['wrap', -90]], 630],
    [['turn', 350, 10], 20],
    [['+', 'aim', 'distance'], 500],
    [['+', ['-', 'targetY', 'y'], ['-', 'targetX', 'x']], 320],
    [['+', ['+', 'life', 'age'], ['+', 'enemies', 'rank']], 3.5],
  ])('%j is %d', (expression, expected) => expect(valueOf(expression)).toBe(expected));

  test("a fired object gets a copy of the firer's locals, and the index of its way", () => {
    const run = [wait(2), change('speed', ['+', ['local', 'base'], ['local', 'way']])];
    const { world } = running([
      { op: 'let', name: 'base', value: 10 },
      fire('orb', { ways: 3, index: 'way', run }),
      { op: 'set', scope: 'local', name: 'base', value: 99 },
    ]);
    play(world, 4);
    expect(shots(world, 'speed')).toEqual([10, 11, 12]);
  });

  test("branches share the object's variables and copy the thread's", () => {
    const set = (scope, value) => ({ op: 'set', scope, name: 'n', value });
    const branch = [set('self', ['+', ['thread', 'n'], 1]), set('thread', 50)];
    const { world, gun } = running(
      [set('thread', 1), { op: 'parallel', branches: [branch] }, set('game', ['thread', 'n'])],
      { state: { n: 0 } },
    );
    world.step();
    expect([gun.get('n'), world.get('n')]).toEqual([2, 1]);
  });

  test('draws follow the seed, or are fixed', () => {
    const draws = (options) => {
      const { world } = running([{ op: 'repeat', times: 2, run: [fire('orb', { speed: 'random' })] }], {}, options);
      return (world.step(), shots(world, 'speed'));
    };
    expect(draws({ seed: 5 })).toEqual(draws({ seed: 5 }));
    expect(new Set([...draws({ seed: 5 }), ...draws({ seed: 6 })]).size).toBe(4);
    expect(draws({ fixedRandom: 0.25 })).toEqual([0.25, 0.25]);
  });
});

describe('firing', () => {
  const fired = (property, ...run) => {
    const { world } = running(run);
    return (world.step(), shots(world, property));
  };

  test('a shot is aimed from where it starts unless it is given a direction', () => {
    expect(
      fired('direction', fire('orb'), fire('orb', { x: 320 }), fire('orb', { x: 0, y: 448, absolute: true })),
    ).toEqual([180, 225, 90]);
  });

  test('ways make a ring, an arc makes a fan, and a stack is ever faster', () => {
    expect(fired('direction', fire('orb', { direction: 10, ways: 4 }))).toEqual([10, 100, 190, 280]);
    expect(fired('direction', fire('orb', { ways: 3, arc: 40 }), fire('orb', { ways: 1, arc: 40 }))).toEqual([
      160, 180, 200, 180,
    ]);
    expect(fired('speed', fire('orb', { speed: 1, stack: 3, speedStep: 0.5 }))).toEqual([1, 1.5, 2]);
    expect(fired('x', fire('orb', { direction: 90, ways: 2, distance: 10 }), fire('orb', { ways: 0 }))).toEqual([
      266, 246,
    ]);
  });

  test("a running direction builds on the volley's own, not on its last way", () => {
    const next = fire('orb', { direction: ['+', 'lastDirection', 5], ways: 2 });
    expect(fired('direction', next, next)).toEqual([185, 365, 190, 370]);
  });

  test('a mirrored object does everything mirrored', () => {
    const run = [{ op: 'move', x: 60, y: 90, via: [[200, 0]], over: 9 }, change('turnRate', 2), change('speed', 1), change('gravityX', 0.1),
      forever(fire('orb', { x: 7, direction: ['+', 'aim', ['+', 'x', 'direction']], run: [change('direction', 90, { over: 5 })] }), wait(3))]; // prettier-ignore
    const [left, right] = [false, true].map((mirror) => {
      const { world, gun } = running(run);
      gun.vanish();
      world.spawn('gun', mirror ? 412 : 100, 50, { mirror });
      return (play(world, 30), world.objects().slice(1));
    });
    expect(left.length).toBeGreaterThan(5);
    left.forEach(({ x, y }, i) =>
      expect([512 - right[i].x, right[i].y]).toEqual([expect.closeTo(x, 9), expect.closeTo(y, 9)]),
    );
  });

  test('an attached object moves with its firer and goes with it', () => {
    const { world, gun } = running([fire('orb', { x: 10, speed: 0, attached: true }), change('driftX', 3)]);
    play(world, 5);
    expect(shots(world, 'x')).toEqual([gun.x + 10]);
    gun.destroy();
    play(world, 1);
    expect(world.bullets).toBe(0);
  });

  test('tell reaches a whole group by tag or by kind, and can replace what it was doing', () => {
    const run = [forever(change('speed', 1), wait(1))];
    const freeze = [change('speed', 0), { op: 'become', kind: 'ice' }];
    const { world } = running(
      [fire('orb', { tag: 'a', ways: 2, run }), fire('orb', { run }), wait(3), { op: 'tell', group: 'a', replace: true, run: freeze },
        wait(3), { op: 'tell', group: 'orb', run: [{ op: 'vanish' }] }], // prettier-ignore
      { kinds: { ice: { faction: 'enemy-shot', size: [4, 4] } } },
    );
    play(world, 5);
    expect([shots(world, 'kind'), shots(world, 'speed')]).toEqual([['ice', 'ice', 'orb'], [0, 0, 1]]); // prettier-ignore
    play(world, 2);
    expect(shots(world, 'kind')).toEqual(['ice', 'ice']);
  });

  test('an object can tell its own kind to do something else', () => {
    expect(story([{ op: 'tell', group: 'gun', replace: true, run: [cue('new')] }, cue('old')], 3)).toEqual(['0 new']);
  });

  test('vanish ends the pattern at once, or with linger at its next pause', () => {
    expect(story([{ op: 'vanish' }, cue('a')], 3)).toEqual([]);
    expect(story([{ op: 'vanish', linger: true }, cue('a'), wait(1), cue('b')], 3)).toEqual(['0 a']);
  });
});

describe('motion', () => {
  test('a timed change starts in the next tick, follows its curve and outlives its thread', () => {
    expect(trace([change('speed', 8, { over: 4 })], 'speed', 6)).toEqual([0, 2, 4, 6, 8, 8]);
    expect(trace([change('speed', 16, { over: 4, ease: 'in' })], 'speed', 5)).toEqual([0, 1, 4, 9, 16]);
    expect(trace([change('speed', 16, { over: 4, ease: 'out' })], 'speed', 5)).toEqual([0, 7, 12, 15, 16]);
    expect(Math.max(...trace([change('speed', 1, { over: 20, ease: 'back' })], 'speed', 21))).toBeGreaterThan(1.05);
  });

  test("a change ends the earlier one of that property, even another thread's", () => {
    const branches = [[change('speed', 8, { over: 8 })], [wait(2), change('speed', 0)]];
    expect(trace([{ op: 'parallel', branches }], 'speed', 5)).toEqual([0, 1, 0, 0, 0]);
  });

  test('rates add up tick by tick', () => {
    expect(trace([change('acceleration', 1)], 'y', 4)).toEqual([128, 129, 131, 134]);
    expect(trace([change('gravityX', 1)], 'x', 4)).toEqual([256, 257, 259, 262]);
    expect(trace([change('spin', 5)], 'rotation', 3)).toEqual([0, 5, 10]);
  });

  test('homing turns the short way, no faster than its limit, for as long as it is asked', () => {
    expect(trace([change('direction', 300), { op: 'home', turn: 50 }], 'direction', 5)).toEqual([
      300, 250, 200, 180, 180,
    ]);
    expect(trace([change('direction', 90), { op: 'home', turn: 10, over: 2 }], 'direction', 5)).toEqual([
      90, 100, 110, 110, 110,
    ]);
  });

  test('moves arrive exactly, one after another with no pause between', () => {
    const run = [
      { op: 'move', x: 0.1, y: 9, over: 2 },
      { op: 'move', x: 8, y: 0, relative: true, over: 2 },
    ];
    expect(trace(run, 'x', 5)).toEqual([128.05, 0.1, 4.1, 8.1, 8.1]);
    expect(trace([{ op: 'move', x: 256, y: 0, via: [[356, 0]], over: 2 }], 'x', 2)).toEqual([306, 256]);
    expect(trace([{ op: 'move', x: 256, y: 0, via: [[336, 0], [336, 0]], over: 2 }], 'x', 2)).toEqual([316, 256]); // prettier-ignore
  });

  test('bullets that wait cost no work', () => {
    const [many, none] = [5000, 0].map((ways) => {
      const { world } = running([fire('orb', { ways, speed: 0, run: [wait(500), { op: 'vanish' }] })]);
      play(world, 2);
      const before = world.sim.workDone;
      play(world, 400);
      return { world, work: world.sim.workDone - before };
    });
    expect([many.work, many.world.bullets]).toEqual([none.work, 5000]);
    play(many.world, 100);
    expect(many.world.bullets).toBe(0);
  });
});
