import { describe, expect, it } from 'vitest';
import * as h from 'hantei';
import { watch } from '../support/shots.ts';

const orb = h.bullet({ name: 'orb', hit: h.circle(3) });
const run = (script: h.Script, ticks = 1, options?: h.WorldOptions) => watch(h.arena(script), ticks, options);
const valueOf = (value: h.Amount, options?: h.WorldOptions) => run(h.fire(orb, { speed: value }), 1, options).speeds[0];

describe('volleys', () => {
  it('a ring goes all round, and a fan across its arc', () => {
    expect(run(h.ring(4, orb, { direction: 10 })).directions).toEqual([10, 100, 190, 280]);
    expect(run(h.fan(3, orb, { arc: 40 })).directions).toEqual([160, 180, 200]);
  });

  it('each shot of a stack is faster than the one before', () => {
    expect(run(h.stack(3, orb, { speed: 1 })).speeds).toEqual([1, 1.5, 2]);
    expect(run(h.ring(2, orb, { speed: 1, stack: 2, speedStep: 3 })).speeds.sort()).toEqual([1, 1, 4, 4]);
  });

  it('a spiral turns from volley to volley', () => {
    const { ticks, directions } = run(h.spiral(2, orb, { direction: 0, turn: 15, every: 4, times: 3 }), 20);
    expect(ticks).toEqual([0, 0, 4, 4, 8, 8]);
    expect(directions).toEqual([0, 180, 15, 195, 30, 210]);
  });

  it('directions are aimed, absolute, relative, running or toward a place', () => {
    const directions = [h.aim(5), 20, h.last.direction.plus(7), h.ahead(1), h.toward(300, 128)];
    const fired = run([h.face(45), directions.map((direction) => h.fire(orb, { direction }))]);
    expect(fired.directions).toEqual([185, 20, 27, 46, 90]);
  });

  it('a shot starts at an offset, or at a place', () => {
    const { births } = run([h.fire(orb, { offset: [4, -8] }), h.fire(orb, { at: [4, 8] })]);
    expect(births).toMatchObject([
      { x: 260, y: 120 },
      { x: 4, y: 8 },
    ]);
  });

  it("a shot's script is told its way, and sees the firer's locals", () => {
    const script = h.remember(10, (base) => h.ring(3, orb, { run: (way) => h.speed(base.plus(way)) }));
    expect(run(script, 2).shots.map(({ speed }) => speed)).toEqual([10, 11, 12]);
  });

  it('a kind can fire itself', () => {
    const cell: h.KindSpec = h.bullet({ size: [2, 2], run: () => [h.wait(4), h.ring(2, cell), h.vanish()] });
    expect(run(h.fire(cell), 16).shots).toHaveLength(8);
  });
});

describe('time', () => {
  it('every keeps its period when the body takes time, unless the body takes longer', () => {
    expect(run(h.every(10, [h.fire(orb), h.wait(4), h.fire(orb)]), 25).ticks).toEqual([0, 4, 10, 14, 20, 24]);
    expect(run(h.every(3, [h.fire(orb), h.wait(5)]), 12).ticks).toEqual([0, 5, 10]);
  });

  it('a random period is drawn for each pass', () => {
    const { ticks } = run(h.every(h.random(0, 2).pick(1, 5), h.fire(orb)), 100);
    expect(new Set(ticks.slice(1).map((tick, i) => tick - ticks[i]))).toEqual(new Set([1, 5]));
  });

  it('parallel waits for all its branches, and race for the first', () => {
    expect(run([h.parallel(h.wait(3), h.wait(7)), h.fire(orb)], 20).ticks).toEqual([7]);
    expect(run(h.race(h.wait(7), h.every(3, h.fire(orb))), 20).ticks).toEqual([0, 3, 6]);
  });

  it('a started thread runs until it is stopped', () => {
    const script = [h.start(h.every(2, h.fire(orb)), { name: 'gun' }), h.wait(5), h.stop('gun')];
    expect(run(script, 20).births).toHaveLength(3);
  });

  it('waitUntil goes on in the tick in which its test holds', () => {
    expect(run([h.waitUntil(h.now.tick.above(5)), h.fire(orb)], 20).ticks).toEqual([6]);
  });

  it('seconds are whole ticks', () => {
    expect([h.seconds(0.51), h.seconds(2, 30)]).toEqual([31, 60]);
  });

  it('a pattern can call itself with other arguments', () => {
    const countDown: h.PatternCall<'n'> = h.pattern({
      params: { n: 3 },
      run: ({ n }) => h.when(n.above(0), [h.fire(orb, { speed: n }), countDown({ n: n.minus(1) })]),
    });
    expect(run(h.repeat(2, countDown)).speeds).toEqual([3, 2, 1, 3, 2, 1]);
  });
});

describe('motion', () => {
  it('face turns the short way, and turn as far as it is told', () => {
    expect(run([h.face(350), h.face(10, { over: 4 })], 2).emitter.direction).toBe(355);
    expect(run([h.face(0), h.turn(400, { over: 4 })], 2).emitter.direction).toBe(100);
  });

  it('speed, acceleration and turn rate change over time', () => {
    expect(run(h.speed(4, { over: 4 }), 3).emitter.speed).toBe(2);
    const steps = (script: h.Script, read: 'speed' | 'direction') =>
      run(script, 6).emitter[read] - run(script, 5).emitter[read];
    expect([steps(h.accelerate(0.5), 'speed'), steps(h.curve(3), 'direction')]).toEqual([0.5, 3]);
  });

  it('homing turns no further in a tick than its limit', () => {
    const [before, after] = [3, 4].map((ticks) => run([h.face(90), h.home(2)], ticks).emitter.direction);
    expect(after - before).toBe(2);
  });

  it('a move waits until the object is there', () => {
    const script = [
      h.moveTo(100, 50, { over: 8, via: [[0, 0]] }),
      h.moveBy(5, 5, { over: 2, ease: 'out' }),
      h.fire(orb),
    ];
    expect(run(script, 20).births).toMatchObject([{ tick: 10, x: 105, y: 55 }]);
  });

  it('tell reaches a whole kind, or only what has a tag', () => {
    const ice = h.bullet({ name: 'ice', size: [2, 2] });
    const script = [
      h.fire(orb),
      h.fire(orb, { tag: 'few' }),
      h.wait(2),
      h.tell(orb, h.speed(0)),
      h.tell('few', h.become(ice)),
    ];
    expect(run(script, 5).shots).toMatchObject([
      { kind: 'orb', speed: 0 },
      { kind: 'ice', speed: 0 },
    ]);
  });

  it('a pattern can cancel shots, score, and set the rank', () => {
    const { world } = run([h.ring(3, orb), h.wait(1), h.cancelShots({ score: 10 }), h.addScore(1), h.setRank(0.25)], 3);
    expect([world.bullets, world.score, world.rank]).toEqual([0, 31, 0.25]);
  });
});

describe('values', () => {
  const seven = h.my.side.times(7);

  it.each<[h.Value, number]>([
    [seven.plus(1).minus(2).dividedBy(4), 1.5],
    [seven.times(-1).mod(3), 2],
    [seven.times(-1).abs().plus(2).sqrt(), 3],
    [seven.dividedBy(2).floor(), 3],
    [seven.dividedBy(2).round(), 4],
    [seven.clamp(0, 5).plus(seven.clamp(9, 20)), 14],
    [seven.plus(83).sin().plus(seven.plus(173).cos()), 0],
    [seven.is(7).and(seven.below(8)), 1],
    [seven.above(7).or(seven.not()), 0],
    [seven.atMost(7).plus(seven.atLeast(7)).plus(seven.atLeast(8)).plus(seven.atMost(6)), 2],
    [seven.pick(10, 20, 30), 20],
    [h.target.distance, 320],
  ])('calculation %# has its value', (value, expected) => {
    expect(valueOf(value)).toBe(expected);
  });

  it('random and byRank run from the low end to the high', () => {
    expect(valueOf(h.random(2, 6), { fixedRandom: 0.25 })).toBe(3);
    expect(valueOf(h.byRank(h.my.side, 5), { rank: 0.75 })).toBe(4);
  });

  it('a draw is fresh each time, unless it is remembered', () => {
    const twice = (value: h.Value) => h.repeat(2, h.fire(orb, { speed: value }));
    expect(new Set(run(twice(h.random())).speeds).size).toBe(2);
    expect(new Set(run(h.remember(h.random(), twice)).speeds).size).toBe(1);
  });

  it('a random pick draws once, so all choices are as likely', () => {
    const { speeds } = run(h.repeat(3000, h.fire(orb, { speed: h.random(0, 3).pick(1, 2, 3) })));
    for (const choice of [1, 2, 3])
      expect(Math.abs(speeds.filter((speed) => speed === choice).length - 1000)).toBeLessThan(90);
  });

  it("byDifficulty's last amount serves for harder levels too", () => {
    const difficulties = ['a', 'b', 'c'].map((name) => ({ name }));
    const game = h.arena(h.fire(orb, { speed: h.byDifficulty(1, 2) }), { difficulties });
    expect(difficulties.map(({ name }) => watch(game, 1, { difficulty: name }).speeds[0])).toEqual([1, 2, 2]);
  });
});

describe('borrow', () => {
  const lender = (speed: number) => {
    const call = h.pattern({
      run: h.fire(h.bullet({ size: [2, 2], look: { color: `#00${speed}` }, run: h.speed(speed) })),
    });
    return h.arena(h.parallel(h.when(h.my.side, call()), []));
  };

  it('two games with the same generated names can share a third, looks and all', () => {
    const game = h.arena([h.borrow(lender(1)), h.borrow(lender(2))]);
    const { shots } = watch(game, 4);
    expect(shots.map(({ kind, speed }) => [game.look!.kinds![kind].color, speed])).toEqual([
      ['#001', 1],
      ['#002', 2],
    ]);
  });

  it("fires the borrower's kinds if it gives them", () => {
    expect(run(h.borrow(lender(1), { kind: () => orb }), 2).births).toMatchObject([{ kind: 'orb' }]);
  });

  it('refuses a game that has no emitter', () => {
    expect(() => run(h.borrow(h.defineGame({ field: [9, 9] })))).toThrow('can be borrowed');
  });

  it('refuses an ordinary game that happens to have a pattern named top', () => {
    const placed = [{ kind: h.enemy({ size: [2, 2] }), x: 1, y: 1 }];
    const game = h.defineGame({
      field: [9, 9],
      patterns: { top: { run: h.wait(1) } },
      stages: [{ commands: [], placed }],
    });
    expect(() => run(h.borrow(game))).toThrow('can be borrowed');
  });
});
