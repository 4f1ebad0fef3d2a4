/** Hantei's side of the workloads, through the public API, with grazing, sweeping and events on. */
import { World, type Definition, type Kind, type Layer, type Program } from 'hantei';
import { contestantFromTick, type Contestant } from './race.ts';
import type { Engine } from './release.ts';
import { FIELD, fountain, PLAYER, SIZE, type Bodies, type Scene } from './scene.ts';

export type KernelName = 'simd' | 'js';

/** So high that nothing dies, while every contact still does damage and emits its events. */
const LIFE = 1e15;

export function game(edge: Kind['edge'], run: Program = []): Definition {
  const shot = { size: [SIZE.shot, SIZE.shot], life: LIFE, edge } as const;
  return {
    field: [FIELD, FIELD],
    player: { kind: 'ship', ...PLAYER, graze: { radius: 24, score: 1 } },
    kinds: {
      ship: { faction: 'player', size: [SIZE.player, SIZE.player], life: LIFE },
      enemy: { faction: 'enemy', size: [SIZE.enemy, SIZE.enemy], life: LIFE, edge },
      gun: { faction: 'enemy', hit: [], run },
      bullet: { faction: 'enemy-shot', ...shot },
      shot: { faction: 'player-shot', ...shot },
    },
  };
}

/** Here and below, `release` is the engine to use in place of today's. */
export function worldOn(kernel: KernelName, definition: Definition, release?: Engine): World {
  const world = new (release?.World ?? World)(definition, { kernel });
  if (world.kernel !== kernel) throw new Error('this engine has no WebAssembly SIMD');
  return world;
}

export function column(layer: Layer, axis: 'x' | 'y'): number[] {
  return [...layer[axis].slice(0, layer.slots)].filter((value) => !Number.isNaN(value));
}

export const nameOf = (kernel: KernelName, release?: Engine): string =>
  (release ? 'release' : 'hantei') + (kernel === 'js' ? '-js' : '');

function stepping(name: string, world: World, result: () => number[]): Contestant {
  return { ...contestantFromTick(name, () => world.step(), result), hash: () => world.hash() };
}

export function driftingWorld(scene: Scene, kernel: KernelName = 'simd', release?: Engine): World {
  const world = worldOn(kernel, game('wrap'), release);
  const add = (kind: string, { x, y, vx, vy }: Bodies): void =>
    x.forEach((_, i) => world.spawn(kind, x[i], y[i], { vx: vx[i], vy: vy[i] }));
  add('bullet', scene.bullets);
  add('shot', scene.shots);
  add('enemy', scene.enemies);
  return world;
}

/** `warmUpTicks` are played and then undone, for a race that is too short to warm up the JIT. */
export function hanteiDrift(scene: Scene, kernel: KernelName, warmUpTicks = 0, release?: Engine): Contestant {
  const world = driftingWorld(scene, kernel, release);
  const start = world.snapshot();
  for (let tick = 0; tick < warmUpTicks; tick++) world.step();
  world.restore(start);
  const { enemyShots, playerShots, ships } = world.layers;
  const both = (layer: Layer, from = 0): number[] => [
    ...column(layer, 'x').slice(from),
    ...column(layer, 'y').slice(from),
  ];
  return stepping(nameOf(kernel, release), world, () => [...both(enemyShots), ...both(playerShots), ...both(ships, 1)]);
}

/** A ring that is fired in every tick, each `turn` degrees on from the last. `run` is its bullets' pattern. */
export interface Ring {
  readonly ways: number;
  readonly speed: number;
  readonly turn: number;
  readonly run?: Program;
}

/** A gun in the middle of the field, whose bullets are removed at the edge. */
export function gunWorld({ ways, speed, turn, run }: Ring, kernel: KernelName, release?: Engine): World {
  const volley: Program = [
    { op: 'fire', kind: 'bullet', ways, speed, direction: ['*', ['local', 'i'], turn], run },
    { op: 'wait', ticks: 1 },
  ];
  // The release needs more than the default for a million patterns.
  const limits = run && { memory: 1024 };
  const world = worldOn(kernel, { ...game('remove', [{ op: 'repeat', index: 'i', run: volley }]), limits }, release);
  world.spawn('gun', FIELD / 2, FIELD / 2);
  return world;
}

export function hanteiChurn(n: number, kernel: KernelName, release?: Engine): Contestant {
  const world = gunWorld(fountain(n), kernel, release);
  const sorted = (axis: 'x' | 'y'): number[] => column(world.layers.enemyShots, axis).sort((a, b) => a - b);
  return stepping(nameOf(kernel, release), world, () => [...sorted('x'), ...sorted('y')]);
}
