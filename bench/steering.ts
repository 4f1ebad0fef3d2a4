/** Bullets that steer, on Hantei and in a loop written by hand. */
import type { Definition, Expression, Kind, Program, Step } from 'hantei';
import { column, game, nameOf, worldOn, type KernelName } from './hantei.ts';
import { contestantFromTick, type Contestant } from './race.ts';
import type { Engine } from './release.ts';
import { FIELD, makeScene } from './scene.ts';

/**
 * `steered` bullets curve at a steady rate, and ease their speed up and down. Those of `steered-turning` also point along
 * their way, hit box and all. `steered-linear` ones turn and change speed by linear changes. `steered-fired` ones come
 * from a gun and leave the field, so their state lies scattered in memory.
 */
export type Steering = 'steered' | 'steered-turning' | 'steered-linear' | 'steered-fired';

const SPEEDS = [3, 1];
const turnRateOf = (i: number): number => ((i % 16) - 7.5) / 5;
/** The ticks that each change of speed takes. They differ, so that some end in every tick. */
const periodOf = (i: number): number => 90 + (i % 61);

const rate: Expression = ['local', 'rate'];
const over: Expression = ['local', 'over'];
const curve: Step = { op: 'change', property: 'turnRate', to: rate };

function patternOf(steering: Steering): Program {
  const linear = steering === 'steered-linear';
  const turn: Step = { op: 'change', property: 'direction', to: ['+', 'direction', ['*', rate, over]], over };
  const legs = SPEEDS.flatMap((to): Step[] => [
    ...(linear ? [turn] : []),
    { op: 'change', property: 'speed', to, over, ease: linear ? 'linear' : 'in-out' },
    { op: 'wait', ticks: over },
  ]);
  return [...(linear ? [] : [curve]), { op: 'repeat', run: legs }];
}

/** It keeps about `n` bullets alive. */
function gun(n: number): Program {
  const run: Program = [
    { op: 'let', name: 'rate', value: ['-', ['*', 'random', 0.6], 0.3] },
    curve,
    { op: 'change', property: 'speed', to: ['+', 1.5, 'random'], over: 200, ease: 'out' },
  ];
  const direction: Expression = ['*', 'random', 360];
  const volley: Step = { op: 'fire', kind: 'bullet', ways: Math.round(n / 125), speed: 3, direction, run };
  return [{ op: 'repeat', run: [volley, { op: 'wait', ticks: 1 }] }];
}

function gameOf(steering: Steering, n: number): Definition {
  const base = steering === 'steered-fired' ? game('remove', gun(n)) : game('wrap');
  const bullet: Kind = { ...base.kinds.bullet, turns: steering === 'steered-turning' };
  const patterns = { steer: { params: { rate: 0, over: 0 }, run: patternOf(steering) } };
  return { ...base, kinds: { ...base.kinds, bullet }, patterns };
}

function startsOf(n: number): Record<'x' | 'y' | 'direction' | 'speed', Float64Array> {
  const { x, y } = makeScene(n, 0, 0).bullets;
  return { x, y, direction: x.map((_, i) => (i * 137.5) % 360), speed: x.map(() => SPEEDS[1]) };
}

export function hanteiSteered(steering: Steering, n: number, kernel: KernelName, release?: Engine): Contestant {
  const world = worldOn(kernel, gameOf(steering, n), release);
  const { x, y, direction, speed } = startsOf(steering === 'steered-fired' ? 0 : n);
  if (steering === 'steered-fired') world.spawn('gun', FIELD / 2, FIELD / 2);
  x.forEach((_, i) => {
    const params = { direction: direction[i], speed: speed[i], rate: turnRateOf(i), over: periodOf(i) };
    world.spawn('bullet', x[i], y[i], { ...params, pattern: 'steer' });
  });
  const places = (): number[] => (['x', 'y'] as const).flatMap((axis) => column(world.layers.enemyShots, axis));
  return { ...contestantFromTick(nameOf(kernel, release), () => world.step(), places), hash: () => world.hash() };
}

/** `steered`, as a careful programmer would write it. It only counts the bullets that end a tick on the ship. */
export function typedSteered(n: number): Contestant {
  const { x: xs, y: ys, direction: directions } = startsOf(n);
  const rates = xs.map((_, i) => turnRateOf(i));
  const periods = Int32Array.from(xs, (_, i) => periodOf(i));
  // As in Hantei, a pattern begins in the first tick and takes effect from the second.
  const ages = new Int32Array(n).fill(-1);
  const slowing = new Uint8Array(n);
  let hits = 0;
  const tick = (): void => {
    for (let i = 0; i < xs.length; i++) {
      const age = ++ages[i];
      const direction = age === 0 ? directions[i] : (directions[i] += rates[i]);
      const t = age / periods[i];
      const eased = 2 * t * t * (3 - 2 * t);
      const speed = slowing[i] ? 3 - eased : 1 + eased;
      if (age === periods[i]) {
        ages[i] = 0;
        slowing[i] ^= 1;
      }
      const radians = direction * (Math.PI / 180);
      let x = xs[i] + speed * Math.sin(radians);
      let y = ys[i] - speed * Math.cos(radians);
      if (x < 0) x += 512;
      else if (x >= 512) x -= 512;
      if (y < 0) y += 512;
      else if (y >= 512) y -= 512;
      xs[i] = x;
      ys[i] = y;
      if (Math.abs(y - 448) <= 8 && Math.abs(x - 256) <= 8) hits++;
    }
  };
  return contestantFromTick('typed-arrays', tick, () => (hits > 0 ? [...xs, ...ys] : []));
}
