import { describe, expect, it } from 'vitest';
import * as h from 'hantei';

const fairy = h.enemy({ name: 'fairy', size: [8, 8] });
const gameOf = (commands: h.StageScript) => h.defineGame({ field: [400, 400], stages: [h.stage({ commands })] });
const commandsOf = (script: h.StageScript) => gameOf(script).stages![0].commands as h.StageCommand[];
const ticksOf = (script: h.StageScript) => commandsOf(script).map(({ tick }) => tick);
const placesOf = (script: h.StageScript) => commandsOf(script).map(({ x, y }) => [Math.round(x!), Math.round(y!)]);
const one = h.spawn(fairy, 0, 0);

describe('a stage script', () => {
  it('runs one thing after the other', () => {
    expect(ticksOf([one, h.wait(30), one, [h.wait(5), h.cue('boss')], one])).toEqual([0, 30, 35, 35]);
  });

  it('a wave starts a member every so many ticks, and lasts until the next would start', () => {
    const wave = h.wave({ count: 3, every: 10 }, (i) => h.spawn(fairy, i * 50, 0));
    expect(commandsOf([wave, one]).map(({ tick, x }) => [tick, x])).toEqual([
      [0, 0],
      [10, 50],
      [20, 100],
      [30, 0],
    ]);
  });

  it("a wave's members may overlap, and fractions of ticks don't add up", () => {
    expect(ticksOf([h.wave({ count: 2, every: 5 }, [one, h.wait(20), one]), one])).toEqual([0, 20, 5, 25, 25]);
    expect(ticksOf(h.wave({ count: 5, every: 2.5 }, one))).toEqual([0, 3, 5, 8, 10]);
  });

  it('parts that run together last as long as the longest', () => {
    expect(ticksOf([h.together([h.wait(9), one], [h.wait(4), one]), one])).toEqual([9, 4, 9]);
  });

  it('plain and numeric commands count from where they stand', () => {
    const commands = commandsOf([h.wait(100), [{ tick: 5, kind: fairy, x: 1, y: 2 }], [[7, 1, 0x10002]]]);
    expect(commands).toEqual([{ tick: 105, kind: 'fairy', x: 1, y: 2 }, [107, 1, 0x10002]]);
  });

  it('waitClear holds what follows until no enemy is left', () => {
    const world = new h.World(
      gameOf([h.spawn(fairy, 9, 9, { run: [h.wait(40), h.vanish()] }), h.waitClear(), h.wait(10), one]),
    );
    const spawns = [];
    for (let tick = 0; tick < 100; tick++) {
      world.step();
      if ([...world.events].some(({ type }) => type === 'spawn')) spawns.push(tick);
    }
    expect(spawns).toEqual([0, 52]);
  });

  it('a mirrored part flies the mirror image of the original', () => {
    const run = [
      h.turn(40, { over: 10 }),
      h.wait(12),
      h.curve(2),
      h.wait(5),
      h.moveTo(30, 90, { over: 9, via: [[0, 0]] }),
      h.moveBy(20, 0, { over: 9 }),
    ];
    const part = h.spawn(fairy, 100, 50, { direction: 120, speed: 2, run });
    const world = new h.World(gameOf(h.together(part, h.mirrored(part))));
    for (let tick = 0; tick < 40; tick++) {
      world.step();
      const [left, right] = world.objects('enemy');
      expect(right.x).toBeCloseTo(400 - left.x, 9);
      expect(right.y).toBeCloseTo(left.y, 9);
    }
  });

  it("refuses what only an object can do, and a wait that isn't fixed", () => {
    expect(() => gameOf(h.vanish() as never)).toThrow(/stages\.test\.ts:\d+: a stage can't do this itself/);
    expect(() => gameOf(h.wait(h.random()) as never)).toThrow('a stage waits for a fixed number of ticks');
    expect(() => gameOf(h.mirrored([0, 1, 0]))).toThrow('cannot be mirrored');
    expect(() => h.wave({ count: Infinity, every: 1 }, one)).toThrow('a count must be a whole number');
  });
});

describe('a formation', () => {
  const formed = (shape: h.FormationOptions['shape'], count: number, direction?: number) =>
    placesOf(h.formation(fairy, 100, 100, { shape, count, spacing: 10, direction }));

  it('stands in its shape, facing down', () => {
    expect(formed('row', 3)).toEqual([
      [90, 100],
      [100, 100],
      [110, 100],
    ]);
    expect(formed('column', 2)).toEqual([
      [100, 100],
      [100, 90],
    ]);
    expect(formed('wedge', 3)).toEqual([
      [90, 90],
      [100, 100],
      [110, 90],
    ]);
    expect(formed('ring', 4)).toEqual([
      [100, 110],
      [110, 100],
      [100, 90],
      [90, 100],
    ]);
  });

  it('turns with its direction', () => {
    expect(formed('wedge', 3, 270)).toEqual([
      [110, 90],
      [100, 100],
      [110, 110],
    ]);
  });

  it("tells each member's script its number", () => {
    const commands = commandsOf(
      h.formation(fairy, 0, 0, { shape: 'row', count: 2, spacing: 1, run: (i) => h.wait(i * 5) }),
    );
    expect(commands.map(({ run }) => run)).toMatchObject([[{ ticks: 0 }], [{ ticks: 5 }]]);
  });
});
