/** A crowd of every sort of bullet, and all that can happen to one between two frames. */
import { Random, World, type Appearance, type Entity, type Figure, type Game, type Kind, type Step } from 'hantei';

/** Lopsided, so that a wrong angle or mirroring shows. */
const flag = (fill: string): Figure[] => [{ path: 'M-2 4V-5L4 -2L0 0V4Z', fill }];
const frames = ['#f00', '#0f0', '#00f'].map(flag);
const change = (property: string, to: number, over = 0): Step => ({ op: 'change', property, to, over }) as Step;
const wait = (ticks: number): Step => ({ op: 'wait', ticks });
const box = { size: [6, 9] } as const;
const round = { hit: { shape: 'circle', radius: 3 } } as const;

/** The shader draws all of these. */
const USUAL: Record<string, [Partial<Kind>, Appearance]> = {
  still: [round, { draw: flag('#fff') }],
  animated: [round, { frames, ticks: 2 }],
  once: [round, { frames, ticks: 5, loop: 'once' }],
  bouncing: [
    { ...round, edge: 'bounce' },
    { frames, ticks: 1, loop: 'bounce', turns: true },
  ],
  spinning: [round, { draw: flag('#ff0'), spin: -37.3, blend: 'add' }],
  turning: [{ ...box, turns: true, edge: 'wrap' }, { frames }],
  curving: [{ ...box, turns: true, run: [change('turnRate', 21)] }, { draw: flag('#0ff') }],
  easing: [{ ...box, turns: true, run: [change('direction', 900, 25), change('speed', 1, 9)] }, { frames }],
  swerving: [
    { ...round, run: [change('direction', -700, 30)] },
    { frames, turns: true },
  ],
  rolling: [
    { ...box, run: [change('spin', 33), wait(9), change('spin', 0)] },
    { draw: flag('#f0f'), turns: true },
  ],
  falling: [{ ...round, turns: true, run: [change('gravityY', 0.2)] }, { draw: flag('#f80') }],
  fading: [{ ...round, run: [change('opacity', 0.2, 20), change('tint', 0x2080ff, 9)] }, { draw: flag('#fff') }],
  shrinking: [{ ...round, run: [change('scale', 0.6, 12), wait(16), change('scale', 0)] }, { frames }],
  changing: [{ ...round, run: [wait(4), { op: 'become', kind: 'layered' }] }, { draw: flag('#888') }],
  anchored: [
    { ...box, anchor: 'top-left' },
    { draw: flag('#8f8'), spin: 9 },
  ],
  layered: [
    { ...round, turns: true },
    {
      frames,
      parts: [
        { draw: flag('#448'), at: [4, 3], behind: true, blend: 'add' },
        { frames, at: [-3, 0], spin: 20, ticks: 3 },
      ],
    },
  ],
  late: [{ ...round, run: [wait(11), change('speed', 5, 2)] }, { frames }],
  homing: [{ ...round, turns: true, run: [wait(5), { op: 'home', turn: 9, over: 4 }] }, { frames }],
  beneath: [round, { frames, layer: 15 }],
};

/** And none of these. */
const ODD: typeof USUAL = {
  laser: [{ laser: { length: 40, width: 3, warning: 3 } }, { layer: 70 }],
  curved: [{ trail: { ticks: 6, width: 3 } }, {}],
  huge: [round, { draw: [{ box: [900, 2], fill: '#fff' }] }],
  focused: [round, { frames, parts: [{ draw: flag('#fff'), at: [5, 5], focused: true }] }],
  growing: [{ ...round, run: [change('scale', 3, 12)] }, { frames }],
  parent: [{ ...round, parts: [{ kind: 'still', offset: [9, 0] }], run: [change('opacity', 0, 20)] }, { frames }],
};

const ALL = Object.entries({ ...USUAL, ...ODD });
export const SIDE = 384;

/** With a `zoom`, the field and every length on it are that many times as large. */
export function zoo(zoom = 1): Game {
  const scaled = (look: Appearance): Appearance => ({ ...look, scale: zoom });
  return {
    field: [SIDE * zoom, SIDE * zoom],
    kinds: Object.fromEntries(ALL.map(([name, [kind]]) => [name, { faction: 'enemy-shot', ...kind }])),
    look: {
      kinds: Object.fromEntries(ALL.map(([name, [, look]]) => [name, scaled(look)])),
      stages: [{ scenery: {} }],
    },
  };
}

export interface Trial {
  readonly seed: number;
  readonly kernel: 'simd' | 'js';
  readonly zoom?: number;
  readonly odd?: boolean;
  /** The kinds to spawn, if not all. Among few, a block of slots is often left alone. */
  readonly only?: readonly string[];
}

/** Plays, edits and rewinds at random, and yields the world and what was done to it. */
export function* tour({ seed, kernel, zoom = 1, odd = false, only }: Trial, game: Game): Generator<[World, string]> {
  const random = new Random(seed);
  const upTo = (most: number): number => random.next() * most;
  const any = <Item>(items: readonly Item[]): Item => items[Math.floor(upTo(items.length))];
  let world = new World(game, { kernel });
  const add = (count: number, kinds = only ?? Object.keys(USUAL)): void => {
    for (let i = 0; i < count; i++) {
      const style = any([{}, {}, { 'style.tint': 0xff80c0 }, { 'style.frame': 4, 'style.opacity': 0.7 }]);
      const params = { direction: upTo(720) - 360, speed: upTo(6) * zoom, mirrored: upTo(4) < 1, ...style };
      world.spawn(any(kinds), upTo(SIDE * zoom), upTo(SIDE * zoom), params);
    }
  };
  const edit = (change: (object: Entity) => void) => (): void => {
    const objects = world.objects().filter(({ kind }) => kind !== 'still');
    for (let i = 0; i < 5; i++) change(any(objects));
  };
  add(900);
  let saved = world.snapshot();
  const acts: Record<string, () => void> = {
    nothing: () => undefined,
    tick: () => world.step(),
    ticks: () => [1, 2, 3].forEach(() => world.step()),
    spawn: () => add(world.bullets < 1200 ? 500 : 9),
    odd: () => add(odd ? 3 : 0, Object.keys(ODD)),
    thin: () => world.objects().forEach((object) => world.bullets > 400 && upTo(3) < 1 && object.vanish()),
    save: () => (saved = world.snapshot()),
    restore: () => world.restore(saved),
    rollBack: () => (world.restore(saved), add(7), world.step()),
    fork: () => (world = world.fork()),
    move: edit((object) => (object.x += 9 * zoom)),
    teleport: edit((object) => object.teleport(any([1e7, -5e4, 20 * zoom]), 90 * zoom)),
    turn: edit((object) => (object.direction += 90)),
    push: edit((object) => (object.vx = 3)),
    rotate: edit((object) => (object.rotation += 100)),
    tint: edit((object) => (object.tint = 0x0040ff)),
    frame: edit((object) => (object.frame += 2)),
    scale: edit((object) => (object.scale = 0.5)),
  };
  const names = Object.keys(acts);
  for (let round = 0; round < 3 * names.length; round++) {
    const name = round % 3 === 0 ? any(['tick', 'ticks']) : round % 3 === 1 ? names[(round - 1) / 3] : any(names);
    acts[name]();
    yield [world, `round ${round}, ${name}`];
  }
}
