/** What is drawn where, read from headless pictures. The browser tests show that WebGL2 draws the same. */
import { Button, World, type Game, type Kind, type Look, type Params, type Sprite } from 'hantei';
import { describe, expect, test } from 'vitest';
import classic from '../../games/classic/index.ts';
import { headlessPicture, type HeadlessOptions } from '../../src/cli/headless-picture.ts';
import { square, watch } from './watch.ts';

const RED = [255, 0, 0];
const GREEN = [0, 255, 0];
const BLACK = [0, 0, 0];
const shot: Kind = { faction: 'enemy-shot', size: [10, 10] };
const foe: Kind = { faction: 'enemy', size: [10, 10] };

async function alone(kind: Kind, look: Look['kinds'] & object, params?: Params, options?: HeadlessOptions) {
  const view = await watch({ kinds: { it: kind }, look: { kinds: look } }, options);
  view.world.spawn('it', 50, 50, params);
  return view.step();
}

describe('objects', () => {
  test.each([shot, foe])('are drawn between ticks, on the way from their last place', async (kind) => {
    const view = await alone(kind, { it: square('#f00') }, { vx: 20, vy: 0 });
    const { x } = view.step().world.objects()[0];
    expect([0, 0.5, 1].map((moment) => view.draw(moment).extent(RED)[0])).toEqual([x - 25, x - 15, x - 5]);
  });

  test('stand still in the tick that spawned them', async () => {
    const stages = [{ commands: [{ tick: 1, kind: 'it', x: 50, y: 50, params: { vx: 20 } }] }];
    const view = await watch({ kinds: { it: shot }, stages, look: { kinds: { it: square('#f00') } } });
    expect(view.step(2).draw(0).extent(RED)).toEqual([45, 45, 55, 55]);
  });

  test('follow their anchor, and are mirrored about their position', async () => {
    const art: Sprite = { draw: [...square('#f00').draw, { box: [2, 10], at: [4, 0], fill: '#0f0' }] };
    const view = await alone({ ...foe, anchor: 'top-left' }, { it: art }, { mirror: true });
    expect(view.extent(GREEN)).toEqual([40, 50, 42, 60]);
  });

  test('point along their direction if the kind or only the look turns', async () => {
    const draw = [{ box: [2, 10], at: [0, -5], fill: '#f00' }] as const;
    for (const [kind, turns] of [
      [{ ...shot, turns: true }, false],
      [shot, true],
    ] as const) {
      expect((await alone(kind, { it: { draw, turns } }, { direction: 90, speed: 0 })).extent(RED)).toEqual([
        50, 49, 60, 51,
      ]);
    }
  });

  test('leave nothing behind when removed', async () => {
    const view = await alone(shot, { it: square('#f00') });
    view.world.objects()[0].vanish();
    expect(view.draw().at(50, 50)).toEqual(BLACK);
  });

  test.each([
    ['repeat', 'rrggbbrrgg'],
    ['once', 'rrggbbbbbb'],
    ['bounce', 'rrggbbggrr'],
  ] as const)('play their frames from their own birth: %s', async (loop, expected) => {
    const frames = ['#f00', '#0f0', '#00f'].map((color) => square(color).draw);
    const stages = [{ commands: [{ tick: 3, kind: 'it', x: 50, y: 50 }] }];
    const view = (
      await watch({ kinds: { it: shot }, stages, look: { kinds: { it: { frames, ticks: 2, loop } } } })
    ).step(3);
    expect([...expected].map(() => 'rgb'[view.step().at(50, 50).indexOf(255)]).join('')).toBe(expected);
  });

  test.each([
    [{}, RED],
    [{ layer: 5 }, GREEN],
    [{ blend: 'add' }, [255, 255, 0]],
  ] as const)("enemies' shots lie on top unless the look says otherwise: %j", async (more, expected) => {
    const view = await watch({
      kinds: { shot, foe },
      look: { kinds: { shot: { ...square('#f00'), ...more }, foe: square('#0f0') } },
    });
    view.world.spawn('shot', 50, 50);
    view.world.spawn('foe', 50, 50);
    expect(view.step().at(50, 50)).toEqual(expected);
  });

  test('with no look, every faction and shape is still seen', async () => {
    const hits: Kind['hit'][] = [
      undefined,
      [],
      { shape: 'circle', radius: 0 },
      { shape: 'capsule', length: 9, radius: 2 },
    ];
    for (const faction of ['player', 'player-shot', 'enemy', 'enemy-shot', undefined] as const) {
      for (const hit of hits) {
        const view = await alone({ faction, item: faction ? undefined : {}, size: [4, 4], hit }, {});
        expect(Math.max(...view.at(50, 50)), `${faction} ${JSON.stringify(hit)}`).toBeGreaterThan(120);
      }
    }
  });

  test('a kind named like a member of Object gets the default art', async () => {
    const view = await watch({ kinds: { constructor: shot }, look: { kinds: {}, bosses: {} } });
    view.world.spawn('constructor', 50, 50);
    expect(view.step().at(50, 50)).toEqual([255, 255, 255]);
  });

  test('two kinds of shot of one colour differ when told apart by shape, and `shaped` replaces the mark', async () => {
    const kinds = { a: square('#f00'), b: square('#f00'), c: { ...square('#f00'), shaped: square('#0f0') } };
    for (const shapes of [false, true]) {
      const view = await watch({ kinds: { a: shot, b: shot, c: shot }, look: { kinds } }, { shapes });
      ['a', 'b', 'c'].forEach((kind, i) => view.world.spawn(kind, 20 + 30 * i, 50));
      const row = (x: number) => [-3, -2, 0, 2].map((dx) => view.at(x + dx, 50)).join();
      expect(view.step().at(80, 50)).toEqual(shapes ? GREEN : RED);
      expect(row(20) === row(50)).toBe(!shapes);
    }
  });
});

describe('lasers', () => {
  test('a straight one is a thin line while it warns, and then as wide as it hits', async () => {
    const laser = { length: 40, width: 12, warning: 10 };
    const view = await alone({ faction: 'enemy-shot', laser }, { it: { color: '#f00' } }, { direction: 90, speed: 0 });
    expect(view.at(70, 50)[0]).toBeGreaterThan(100);
    expect(view.at(70, 55)[0]).toBeLessThan(10);
    expect([view.step(12).at(70, 55), view.at(70, 50), view.at(30, 50)]).toEqual([RED, [255, 255, 255], BLACK]);
  });

  test('a curved one covers all of its hit shapes', async () => {
    const run = [{ op: 'change', property: 'turnRate', to: 9 }] as const;
    const view = await alone(
      { faction: 'enemy-shot', trail: { ticks: 20, width: 6 }, run },
      { it: { color: '#f00' } },
      { speed: 3 },
    );
    const shapes = view.step(30).world.objects()[0].hitShapes();
    expect(shapes.length).toBeGreaterThan(15);
    for (const { x, y } of shapes) expect(view.at(x, y)[0]).toBe(255);
  });
});

test('the overlay follows the offset hit box of a mirrored sprite', async () => {
  const kind: Kind = { ...foe, size: [40, 40], hit: { shape: 'box', size: [10, 10], offset: [12, 0] } };
  const view = await alone(kind, { it: { draw: [] } }, { mirror: true }, { hitBoxes: true });
  expect({ ...view.world.objects()[0].hitRect() }).toEqual({ left: 33, top: 45, right: 43, bottom: 55 });
  expect(view.extent((red) => red > 60)).toEqual([32, 44, 44, 56]);
});

describe('the ship', () => {
  const game: Partial<Game> = {
    kinds: { ship: { faction: 'player', size: [10, 10], life: 3 }, shot },
    player: { kind: 'ship', x: 50, y: 50, mercy: 60 },
    look: { kinds: { ship: square('#f00') }, hitPoint: square('#0f0', 2), effects: { hit: {} } },
  };

  async function redsAfterHit(reducedFlashing: boolean) {
    const view = await watch(game, { reducedFlashing });
    view.world.spawn('shot', 50, 50);
    view.step(10);
    return Array.from({ length: 70 }, () => view.step().at(47, 47)[0]);
  }

  test('blinks for as long as its mercy lasts', async () => {
    const reds = await redsAfterHit(false);
    expect(reds.slice(0, 48).filter((red, i) => Math.abs(red - reds[i + 1]) > 100).length).toBeGreaterThanOrEqual(10);
    expect(new Set(reds.slice(52))).toEqual(new Set([255]));
  });

  test('is steadily dim instead with reduced flashing', async () => {
    const reds = new Set((await redsAfterHit(true)).slice(0, 48));
    expect([...reds].map((red) => red > 100 && red < 150)).toEqual([true]);
  });

  test('shows its hit point only while focused', async () => {
    const view = await watch(game);
    expect([view.step(1, Button.focus).at(50, 50), view.step().at(50, 50)]).toEqual([GREEN, RED]);
  });

  test('banks through its frames', async () => {
    const frames = ['#f00', '#0f0', '#00f'].map((color) => square(color, 200).draw);
    const view = await watch({ ...game, look: { kinds: { ship: { frames, bank: 'frames' } } } });
    expect([0, Button.left, Button.right].map((input) => view.step(8, input).at(50, 50).indexOf(255))).toEqual([
      1, 0, 2,
    ]);
  });
});

describe('effects', () => {
  const kinds: Game['kinds'] = { foe: { ...foe, life: 2 }, dart: { faction: 'player-shot', size: [2, 2] } };

  async function struck(effects: Look['effects'], options?: HeadlessOptions) {
    const view = await watch(
      { kinds, look: { kinds: { foe: square('#800') }, effects: { 'destroy:dart': {}, ...effects } } },
      options,
    );
    view.world.spawn('foe', 50, 50);
    view.world.spawn('dart', 50, 50);
    return view.step();
  }

  test('a hit brightens its target for a few ticks', async () => {
    const view = await struck({});
    expect(view.at(50, 50)[0]).toBeGreaterThan(200);
    expect(view.step(6).at(50, 50)).toEqual([136, 0, 0]);
  });

  test('a target under steady fire flashes only faintly', async () => {
    const view = await struck({});
    view.world.objects('enemy')[0].life = 9;
    view.step(5).world.spawn('dart', 50, 50);
    expect(view.step().at(50, 50)[0]).toBeGreaterThan(140);
    expect(view.at(50, 50)[0]).toBeLessThan(170);
  });

  test('particles fly from their event, and end', async () => {
    const view = await struck({
      hit: { particles: [{ shape: square('#0f0'), direction: 90, arc: 0, speed: [4, 4], ticks: 20 }] },
    });
    expect(view.step(9).at(80, 50)[1]).toBeGreaterThan(150);
    expect(view.step(11).at(90, 50)).toEqual(BLACK);
  });

  test.each([false, true])('flashes and shaking stop with reduced flashing: %s', async (reducedFlashing) => {
    const flashed = await struck({ hit: { flash: '#0f08' } }, { reducedFlashing });
    const shaken = await struck({ hit: { shake: 8 } }, { reducedFlashing });
    expect(flashed.at(5, 5)[1] === 0).toBe(reducedFlashing);
    expect(shaken.extent((red) => red > 100).join() === '45,45,55,55').toBe(reducedFlashing);
  });
});

describe('scenery', () => {
  test("a phase's takes the place of its boss's", async () => {
    const phases = ['first', 'last'].map((name) => ({ name, life: 1, timeout: 60, run: [] }));
    const bosses = { boss: { scenery: { sky: '#f00' }, phases: { last: { sky: '#0f0' } } } };
    const view = await watch({ kinds: { boss: { ...foe, phases } }, look: { bosses, effects: { 'phase-end': {} } } });
    view.world.spawn('boss', 50, 50);
    expect([view.step(55).at(5, 5), view.step(55).at(5, 5)]).toEqual([RED, GREEN]);
  });

  test.each([
    [0, 3],
    [-3, 0],
  ] as const)('tiles scroll by (%i, %i), and meet without a seam', async (x, y) => {
    const draw = [{ box: [40, 40], fill: '#f00' }] as const;
    const planes = [
      { draw, size: [33, 33], tile: 'both', velocity: [x, y] },
      { ...square('#0f0'), size: [100, 100], tile: 'both', velocity: [x, y] },
    ] as const;
    const view = await watch({ kinds: {}, look: { stages: [{ scenery: { planes } }] } });
    const before = view.step().extent(GREEN);
    expect(view.step(5).extent(GREEN)).toEqual(before.map((side, i) => side + 5 * (i % 2 ? y : x)));
    expect(view.extent((red, green) => red + green < 250)).toEqual([]);
  });

  test("a boss's stays if its end clears the stage", async () => {
    const boss = { ...foe, phases: [{ name: 'only', life: 1, timeout: 60, run: [] }] };
    const stages = [{ commands: [{ tick: 0, kind: 'boss', x: 50, y: 50 }] }];
    const view = await watch({ kinds: { boss }, stages, look: { bosses: { boss: { scenery: { sky: '#0f0' } } } } });
    expect([view.step(200).at(5, 5), view.world.outcome]).toEqual([GREEN, 'cleared']);
  });

  test("a boss's fades in over the stage's, and out again", async () => {
    const look = { stages: [{ scenery: { sky: '#f00' } }], bosses: { boss: { scenery: { sky: '#0f0' } } } };
    const boss = { ...foe, phases: [{ name: 'only', life: 1, run: [] }] };
    const view = (
      await watch({ kinds: { boss }, look: { ...look, effects: { destroy: {}, 'phase-end': {} } } })
    ).step();
    const entity = view.world.spawn('boss', 50, 50);
    expect(Math.min(...view.step(22).at(5, 5).slice(0, 2))).toBeGreaterThan(100);
    expect(view.step(30).at(5, 5)).toEqual(GREEN);
    entity.vanish();
    expect(Math.min(...view.step(22).at(5, 5).slice(0, 2))).toBeGreaterThan(100);
    expect(view.step(30).at(5, 5)).toEqual(RED);
  });
});

test('watching a run changes nothing in it', async () => {
  const [watched, unwatched] = [new World(classic), new World(classic)];
  const picture = await headlessPicture(classic, { hitBoxes: true, scale: 0.25 });
  for (let tick = 0; tick < 400; tick++) {
    for (const world of [watched, unwatched]) world.step(Button.fire | (tick < 60 ? Button.left : 0));
    picture.observe(watched);
    if (tick % 10 === 0) picture.draw(watched, 0.3);
  }
  expect(watched.score).toBeGreaterThan(0);
  expect(watched.hash()).toBe(unwatched.hash());
});
